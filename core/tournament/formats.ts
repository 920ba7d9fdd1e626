// What suits a game. It loads no game itself, so that a form can use it.
import type { Game, Rules } from '../game.ts';
import type { TimeControl } from '../table/clock.ts';
import { FORMATS, type Format, type TableSettings } from './view.ts';

export function formatsFor(rules: Rules): Format[] {
  return FORMATS.filter((format) => format !== 'race' || rules.finishMs);
}

export function isForPairs(format: Format): boolean {
  return format === 'round-robin' || format === 'knockout';
}

/** The computer players that can be entered: those that a table runs by itself. */
export function botsFor(
  { rules, bots }: Game,
  { options, seats }: Pick<TableSettings, 'options' | 'seats'>,
): string[] {
  return rules.botNames(options, seats).filter((name) => Object.hasOwn(bots, name));
}

/** Every table has a clock, or one player could hold up the whole round. */
export function usualClock(rules: Rules): TimeControl {
  if (rules.land) return { perMoveMs: 30_000 };
  return { initialMs: 300_000, incrementMs: rules.finishMs ? 0 : 3000 };
}

/** The options of each level, from these to the last. */
export function levelsFrom(rules: Rules, options: unknown): unknown[] {
  const next = rules.nextOptions?.(options);
  return [options, ...(next ? levelsFrom(rules, next) : [])];
}
