import { normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { MAX_SIZE, MIN_SIZE } from '../../core/games/gomoku/grid.ts';
import { RULES } from '../../core/games/gomoku/position.ts';
import { wordsOf } from '../../core/games/gomoku/records/files/players.ts';
import type { Assumptions } from '../../core/games/gomoku/records/record.ts';

export interface InspectFlags {
  readonly rule?: string;
  readonly size?: string;
  readonly encoding?: string;
  readonly player?: string;
  readonly json?: boolean;
}

export interface Settings extends Assumptions {
  readonly encoding: string | undefined;
  /** The words that the players' names must hold. */
  readonly player: readonly string[];
  readonly json: boolean;
}

/** The settings, or what is wrong with a flag. */
export function readFlags(flags: InspectFlags): Settings | string {
  const rule = RULES.find((name) => name === flags.rule?.toLowerCase());
  if (flags.rule !== undefined && !rule) return `--rule is one of ${RULES.join(', ')}.`;
  const size = flags.size === undefined ? undefined : Number(flags.size);
  if (size !== undefined && !(Number.isInteger(size) && size >= MIN_SIZE && size <= MAX_SIZE)) {
    return `--size is a whole number from ${MIN_SIZE} to ${MAX_SIZE}.`;
  }
  const encoding = flags.encoding === undefined ? undefined : normalizeEncoding(flags.encoding);
  if (encoding === null)
    return '--encoding is a name such as gbk, big5, shift_jis or windows-1251.';
  return { rule, size, encoding, player: wordsOf(flags.player ?? ''), json: Boolean(flags.json) };
}
