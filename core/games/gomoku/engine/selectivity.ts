import { isProven } from './evaluation.ts';
import { FOUR, FOUR_THREE, THREE, type Threat, WINNING_FOUR } from './threats.ts';

/**
 * Where the search spends its depth, and what it leaves out. Depth is counted in hundredths: an
 * ordinary move costs this much. The other numbers here were tuned together by paired games.
 */
export const PLY = 100;

export function costOf(threat: Threat, defending: boolean): number {
  // A defence is all but forced, and a four only puts it off, so a run of threes is followed far.
  if (defending) return 31;
  if (threat >= FOUR) return 80;
  return threat >= THREE ? 78 : PLY;
}

/** A deep node that no earlier round has left a move for is probably of little interest. */
export function depthWithoutHint(depth: number): number {
  return depth > 3 * PLY ? depth - 72 : depth;
}

/** Nearer the leaves, rays cost more time than the better order saves. */
export function isWorthRefining(depth: number): boolean {
  return depth >= 2 * PLY;
}

/**
 * How much less deeply a move is searched at first. It promises `gap` less than the best, it comes
 * after `rank` others, and the position is estimated `shortfall` below what the mover needs.
 */
export function reductionOf(gap: number, rank: number, depth: number, shortfall: number): number {
  const forPromise = (gap * (77 + ((depth * 40) >> 10))) >> 10;
  const forRank = 4 * (32 - Math.clz32(rank));
  const forShortfall = Math.max(-50, Math.min(150, shortfall >> 3));
  return Math.max(0, forPromise + forRank + forShortfall);
}

/** Whether a move with such a reduction is left out, and all that come after it. */
export function isTooLate(reduction: number, depth: number): boolean {
  return reduction > depth + ((depth * 165) >> 10) + 65;
}

/** The root is more patient, since a move that it leaves out cannot be played. */
export function rootReductionOf(gap: number): number {
  return (gap * 70) >> 10;
}

export function isTooLateAtRoot(reduction: number, depth: number): boolean {
  return reduction > depth + 2 * PLY;
}

/**
 * Whether an estimate can stand for a search. It may be far above what the opponent allows, though
 * the opponent threatens `danger`, or so far below what the mover needs that only fours could help.
 */
export function needsNoSearch(
  estimate: number,
  danger: Threat,
  depth: number,
  alpha: number,
  beta: number,
): boolean {
  if (depth <= 0 || (isProven(estimate) && estimate >= beta)) return true;
  if (beta - alpha > 1 || isProven(alpha)) return false;
  const safeLead = danger === WINNING_FOUR ? 220 : danger === FOUR_THREE ? 155 : 70;
  return estimate - beta >= safeLead + depth * 0.68 || alpha - estimate >= 112 + depth * 1.55;
}
