// How a race is ranked, and when it ends.
import type { Result } from '../../game.ts';
import { isInPlay, type Pond } from './pond.ts';

export const COUNTDOWN_MS = 3000;
/** After the first finish, the others have this long, so that nobody can hold up the winner. */
export const FINISHING_MS = 5 * 60_000;

/** From 1. Equal times share a place, and so do all who have not finished. */
export function placeOf(ponds: readonly Pond[], { timeMs = Infinity }: Pond): number {
  return ponds.filter((other) => (other.timeMs ?? Infinity) < timeMs).length + 1;
}

/** Null while anyone is still racing. */
export function raceResult(ponds: readonly Pond[]): Result | null {
  if (ponds.some(isInPlay)) return null;
  const ranks = ponds
    .map((_, index) => ponds.filter((pond) => placeOf(ponds, pond) === index + 1))
    .filter((group) => group.length > 0)
    .map((group) => group.map(({ seat }) => seat));
  const isSolved = ponds.some(({ timeMs }) => timeMs !== undefined);
  return isSolved
    ? { winners: ranks[0] ?? [], reason: 'solved', ranks }
    : { winners: [], reason: 'unsolved', ranks };
}
