import { checkThrow, type DiceFault } from '../dice/check.ts';
import { isSameThrow, MAX_HELD_NONCES } from '../dice/state.ts';
import type { DiceState } from '../dice/types.ts';
import type { MatchRecord } from './record.ts';
import { steps } from './replay.ts';
import { openingScene, sceneAfter, sceneBefore } from './scene.ts';

/**
 * `rewritten`: the server's account of the dice differs from one that it gave earlier.
 * `nonce-dropped`: it gave a seat and left out the nonce that was sent for it.
 */
export type Fault = DiceFault | 'rewritten' | 'nonce-dropped';

/** Whether two sightings of the dice, taken in this order, cannot both be true. */
export function contradicts(earlier: DiceState, later: DiceState): boolean {
  // A restore takes throws back, and says so.
  if (earlier.restoredAt !== later.restoredAt) return false;
  if (earlier.thrown !== later.thrown) return earlier.thrown > later.thrown;
  return (
    isOtherChain(earlier, later) ||
    hasLostNonce(earlier.ready, later.ready) ||
    hasLostNonce(earlier.waiting, later.waiting)
  );
}

function isOtherChain(one: DiceState, other: DiceState): boolean {
  return (
    one.commitment !== other.commitment ||
    one.pool !== other.pool ||
    one.nextChain !== other.nextChain
  );
}

/** Between two throws a list of nonces only grows, until it is full and sheds its oldest. */
function hasLostNonce(earlier: readonly string[], later: readonly string[]): boolean {
  return later.length < MAX_HELD_NONCES && earlier.some((nonce, at) => later[at] !== nonce);
}

/**
 * Checks a record's throws, and that they pass through the states in which a client saw the
 * dice. A record that is sound only in itself could have been made up afresh.
 */
export function auditRecord(record: MatchRecord, sightings: readonly DiceState[]): Fault | null {
  const clashes = (dice: DiceState, differs = contradicts): boolean =>
    sightings.some((seen) => isSameThrow(seen, dice) && differs(seen, dice));

  let scene = openingScene(record);
  for (const step of steps(record)) {
    if (!('type' in step) && step.dice) {
      scene = sceneBefore(scene, step);
      if (scene.dice && clashes(scene.dice)) return 'rewritten';
      const fault = checkThrow(scene, step);
      if (fault) return fault;
    }
    scene = sceneAfter(scene, step);
  }
  const { dice } = scene;
  if (!dice) return 'no-proof';
  if (sightings.some((seen) => seen.restoredAt === dice.restoredAt && seen.thrown > dice.thrown))
    return 'rewritten';
  // A record lacks the nonces of those who sat down after its match had ended.
  return clashes(dice, isOtherChain) ? 'rewritten' : null;
}
