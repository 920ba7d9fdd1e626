// biome-ignore-all lint/style/noNonNullAssertion: indices into these fixed tables are in range.
import type { Side } from './lines.ts';
import { findLinks, links } from './links.ts';
import type { Board } from './position.ts';
import {
  DOUBLE_THREE,
  FIVE,
  FOUR,
  FOUR_THREE,
  THREAT_COUNT,
  THREE,
  type Threat,
  WINNING_FOUR,
} from './threats.ts';
import { HOLDING_COUNTS } from './weights.ts';

/** Scores are the mover's log odds of winning times this. */
export const SCORE_UNIT = 256;

/** A proven win scores this, less the ply on which its five is made. */
export const WIN = 30_000;
const MAX_ESTIMATE = 5_000;
/** Well above any estimate, so that a search window around one is not taken for a proof. */
const MIN_PROVEN = 20_000;

export function isProven(score: number): boolean {
  return score >= MIN_PROVEN || score <= -MIN_PROVEN;
}

export function winChance(score: number): number {
  if (isProven(score)) return score > 0 ? 1 : 0;
  return 1 / (1 + Math.exp(-score / SCORE_UNIT));
}

export function holdingIndex(board: Board, side: Side, threat: Threat): number {
  const count = Math.min(board.count(side, threat), HOLDING_COUNTS - 1);
  return (threat - THREE) * HOLDING_COUNTS + count;
}

function bestThreat(board: Board, side: Side): Threat {
  let threat = WINNING_FOUR;
  while (threat >= THREE && board.count(side, threat) === 0) threat--;
  return threat;
}

export function standoffIndex(board: Board): number {
  return bestThreat(board, board.mover) * THREAT_COUNT + bestThreat(board, board.mover ^ 1);
}

function weighLinks(board: Board, side: Side, weights: readonly number[]): number {
  let sum = 0;
  for (let at = findLinks(board, side) - 1; at >= 0; at--) sum += weights[links[at]!]!;
  return sum;
}

/** The mover's score in a position where no four is waiting for an answer. */
export function evaluate(board: Board): number {
  const { mover } = board;
  const { ownLinks, otherLinks, ownHoldings, otherHoldings, standoff } =
    board.knowledge.weights[mover]!;
  let sum = board.initiative(mover) + (mover === 0 ? board.balance : 0 - board.balance);
  for (let threat = THREE; threat < FIVE; threat++) {
    sum += ownHoldings[holdingIndex(board, mover, threat)]!;
    sum += otherHoldings[holdingIndex(board, mover ^ 1, threat)]!;
  }
  sum += standoff[standoffIndex(board)]!;
  sum += weighLinks(board, mover, ownLinks) + weighLinks(board, mover ^ 1, otherLinks);
  // A score's unit is a quarter of a weight's.
  return Math.max(-MAX_ESTIMATE, Math.min(MAX_ESTIMATE, sum >> 2));
}

function canMakeFour(board: Board, side: Side): boolean {
  for (let threat = FOUR; threat <= WINNING_FOUR; threat++) {
    if (board.count(side, threat) > 0) return true;
  }
  return false;
}

/** The plies to a win that the threat counts alone prove, or 0. Nobody may have a four. */
export function plainWin(board: Board): number {
  const { mover } = board;
  if (board.count(mover, WINNING_FOUR) > 0 && board.find(mover, WINNING_FOUR)) return 3;
  // The open four that follows a three may turn out to be forbidden.
  if (board.knowledge.isRestricted(mover)) return 0;
  const doubles = board.count(mover, FOUR_THREE) + board.count(mover, DOUBLE_THREE);
  return doubles > 0 && !canMakeFour(board, mover ^ 1) ? 5 : 0;
}
