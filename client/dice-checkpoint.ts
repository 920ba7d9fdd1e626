import { afterThrow, withNonce } from '../core/dice/state.ts';
import type { DiceState, Pledge, Scene } from '../core/dice/types.ts';
import type { TableEvent } from '../core/table/events.ts';
import { startShiftMs } from '../core/table/reducers/paused.ts';
import type { View } from '../core/table/view.ts';

/**
 * A table after one of its events, as far as checking dice goes. Unlike a view it is small, and
 * holds nothing of the game, so one that a device has kept still serves after an upgrade.
 */
export interface Checkpoint extends Scene {
  readonly seq: number;
  /** The number of the latest match, or 0. */
  readonly match: number;
  readonly isPlaying: boolean;
  readonly dice: DiceState;
}

/** Null in a game without dice. */
export function checkpointOf({ id, seq, match, status, dice, seats }: View): Checkpoint | null {
  return (
    dice && {
      id,
      seq,
      match: match?.number ?? 0,
      pausedMs: match?.pausedMs,
      isPlaying: status === 'playing',
      dice,
      seats: seats.map((player) => player && { bot: player.bot }),
    }
  );
}

/** Where a pledge was made. It does not say which seats had bots, so none is taken for one. */
export function checkpointAt({ seq, match, pausedMs, dice }: Pledge, id: string): Checkpoint {
  return { id, seq, match, pausedMs, isPlaying: true, dice, seats: [] };
}

/** Does for a checkpoint what `evolve` does for a view. */
export function checkpointAfter(before: Checkpoint, event: TableEvent): Checkpoint {
  const next = { ...before, seq: event.seq };
  switch (event.type) {
    case 'sat': {
      const { seat, bot, nonce } = event;
      const seats = [...before.seats];
      seats[seat] = { bot };
      if (nonce === undefined) return { ...next, seats };
      return { ...next, seats, dice: withNonce(before.dice, nonce, before.isPlaying) };
    }
    case 'started':
      return { ...next, match: before.match + 1, pausedMs: 0, isPlaying: true };
    case 'paused':
      return { ...next, pausedMs: (before.pausedMs ?? 0) + startShiftMs(event) };
    case 'ended':
      return { ...next, isPlaying: false };
    case 'moved':
      return event.proof ? { ...next, dice: afterThrow(before.dice, event.proof) } : next;
    default:
      return next;
  }
}

/** Whether events have led to the very table that a view showed. */
export function isSameCheckpoint(one: Checkpoint, other: Checkpoint): boolean {
  const facts = ({ match, isPlaying, dice }: Checkpoint): string => {
    const { thrown, commitment, nextChain, pool, ready, waiting } = dice;
    return JSON.stringify([match, isPlaying, thrown, commitment, nextChain, pool, ready, waiting]);
  };
  return facts(one) === facts(other);
}

/** Whether the table was restored from a backup between two sightings of its dice. */
export function isRestored(
  one: Pick<Checkpoint, 'dice'>,
  other: Pick<Checkpoint, 'dice'>,
): boolean {
  return one.dice.restoredAt !== other.dice.restoredAt;
}
