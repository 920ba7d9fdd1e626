import type { MatchRecord } from '../record.ts';
import { checkThrow, type DiceFault } from './check.ts';
import { afterThrow } from './state.ts';
import type { DiceState, Pledge } from './types.ts';

/** `rewritten`: the server's account of the dice differs from one that it gave earlier. */
export type Fault = DiceFault | 'rewritten';

/** Whether two sightings of the dice, taken in this order, cannot both be true. */
export function contradicts(earlier: DiceState, later: DiceState): boolean {
  if (earlier.thrown !== later.thrown) return earlier.thrown > later.thrown;
  return (
    earlier.commitment !== later.commitment ||
    earlier.pool !== later.pool ||
    earlier.nextChain !== later.nextChain
  );
}

/**
 * Checks a record's throws, and that they pass through the states in which a client saw the
 * dice. A record that is sound only in itself could have been made up afresh.
 */
export function auditRecord(
  record: MatchRecord,
  sightings: readonly DiceState[],
  pledge: Pledge | null,
): Fault | null {
  const clashes = (dice: DiceState): boolean =>
    sightings.some((seen) => seen.thrown === dice.thrown && contradicts(seen, dice));

  let dice = record.dice;
  if (!dice) return 'no-proof';
  for (const move of record.moves) {
    if (!move.dice) continue;
    if (clashes(dice)) return 'rewritten';
    const at = record.startedAt + move.elapsedMs;
    const fault = checkThrow(record.id, dice, { ...move, at }, pledge);
    if (fault || !move.proof) return fault;
    dice = afterThrow(dice, move.proof);
  }
  const { thrown } = dice;
  return clashes(dice) || sightings.some((seen) => seen.thrown > thrown) ? 'rewritten' : null;
}
