import { FOUR, THREE, type Threat } from './threats.ts';

/**
 * Where the search spends its depth, and what it leaves out. Depth is counted in hundredths: an
 * ordinary move costs this much. The other numbers here were tuned together by paired games.
 */
export const PLY = 100;

export function costOf(threat: Threat, defending: boolean): number {
  if (threat >= FOUR) return 75;
  // A defence is all but forced, so a run of threes is followed about twice as far.
  if (defending) return 20;
  return threat >= THREE ? 82 : PLY;
}

/** A deep node that no earlier round has left a move for is probably of little interest. */
export function depthWithoutHint(depth: number): number {
  return depth > 3 * PLY ? depth - 55 : depth;
}

/**
 * How much less deeply a move is searched at first. It promises `gap` less than the best, it comes
 * after `rank` others, and the position is estimated `shortfall` below what the mover needs.
 */
export function reductionOf(gap: number, rank: number, depth: number, shortfall: number): number {
  const forPromise = (gap * (88 + (depth >> 5))) >> 10;
  const forRank = 5 * (32 - Math.clz32(rank));
  const forShortfall = Math.max(-50, Math.min(150, shortfall >> 3));
  return Math.max(0, forPromise + forRank + forShortfall);
}

/** Whether a move with such a reduction is left out, and all that come after it. */
export function isTooLate(reduction: number, depth: number): boolean {
  return reduction > depth + (depth >> 3) + 20;
}

/** The root is more patient, since a move that it leaves out cannot be played. */
export function rootReductionOf(gap: number): number {
  return gap >> 4;
}

export function isTooLateAtRoot(reduction: number, depth: number): boolean {
  return reduction > depth + 2 * PLY;
}

/** Whether an estimate is so far above what the opponent allows that no search is needed. */
export function isSafe(lead: number, depth: number, threatened: boolean): boolean {
  return lead >= (threatened ? 205 : 105) + depth * 0.9;
}

/** Whether it is so far below what the mover needs that only a win by fours could have helped. */
export function isHopeless(shortfall: number, depth: number): boolean {
  return shortfall >= 125 + depth * 1.5;
}
