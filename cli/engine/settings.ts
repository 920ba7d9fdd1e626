import type { Budget } from '../../core/games/gomoku/engine/index.ts';
import type { Rule } from '../../core/games/gomoku/position.ts';
import { RULE_CODES } from '../../core/games/gomoku/records/record.ts';

const KEYS = [
  'timeout_turn',
  'timeout_match',
  'time_left',
  'max_memory',
  'max_node',
  'rule',
] as const;

/** What the manager has said with `INFO`. Times are in milliseconds, memory in bytes. */
export type Settings = Partial<Record<(typeof KEYS)[number], number>>;

const DEFAULT_TURN_MS = 1000;
/** A move may use this part of what is left of the match. */
const MATCH_SHARE = 1 / 15;
/** Kept back for the pipe, the scheduler and the garbage collector. */
const RESERVE_MS = 6;
const RESERVE_SHARE = 0.04;
/** What Node itself needs, before any table. */
const RUNTIME_BYTES = 80 * 2 ** 20;

/** The protocol has no answer to `INFO`, so what cannot be read is passed over. */
export function withInfo(settings: Settings, text: string): Settings {
  const [name, value = ''] = text.toLowerCase().split(/\s+/);
  const key = KEYS.find((known) => known === name);
  return key && /^-?\d+$/.test(value) ? { ...settings, [key]: Number(value) } : settings;
}

/** The code is a set of flags. Null if it asks for a variant that is not played here. */
export function ruleOf({ rule = 0 }: Settings): Rule | null {
  if (rule & ~(RULE_CODES.standard | RULE_CODES.renju)) return null;
  if (rule & RULE_CODES.renju) return 'renju';
  return rule ? 'standard' : 'freestyle';
}

export function budgetOf(settings: Settings, now: () => number): Budget {
  const nodes = Math.max(settings.max_node ?? 0, 0) || undefined;
  const { timeout_turn: turnMs = nodes ? Infinity : DEFAULT_TURN_MS } = settings;
  const leftMs =
    settings.timeout_match === 0
      ? Infinity
      : (settings.time_left ?? settings.timeout_match ?? Infinity);
  const allowedMs = Math.min(turnMs, leftMs * MATCH_SHARE);
  const limitMs = Math.max(0, allowedMs * (1 - RESERVE_SHARE) - RESERVE_MS);
  return { nodes, time: { now, limitMs } };
}

export function tableBytesOf({ max_memory: bytes }: Settings): number {
  return bytes ? bytes - RUNTIME_BYTES : Infinity;
}
