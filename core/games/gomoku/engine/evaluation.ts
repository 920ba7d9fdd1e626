// biome-ignore-all lint/style/noNonNullAssertion: indices into these fixed tables are in range.
import { findForcingFeatures, forcingFeatures } from './forcing.ts';
import type { Side } from './lines.ts';
import type { Board } from './position.ts';
import { DOUBLE_THREE, FOUL, FOUR, FOUR_THREE, WINNING_FOUR } from './threats.ts';
import { PARTS, partOf } from './triples.ts';
import { HIDDEN_UNITS, INPUTS, WEIGHT_UNIT } from './weights.ts';

/** Scores are the mover's log odds of winning times this. */
export const SCORE_UNIT = 256;

/** A proven win scores this, less the ply on which its five is made. */
export const WIN = 30_000;
export const MAX_ESTIMATE = 5_000;
/** Well above any estimate, so that a search window around one is not taken for a proof. */
const MIN_PROVEN = 20_000;

export function isProven(score: number): boolean {
  return score >= MIN_PROVEN || score <= -MIN_PROVEN;
}

export function winChance(score: number): number {
  if (isProven(score)) return score > 0 ? 1 : 0;
  return 1 / (1 + Math.exp(-score / SCORE_UNIT));
}

/** The mover's three sums, the opponent's, and a constant for the biases. */
const inputs = new Float64Array(INPUTS + 1).fill(WEIGHT_UNIT);

function readSums(board: Board, side: Side, start: number): void {
  const weights = board.knowledge.forcing[side]!;
  let sums = board.worth(side);
  for (let at = findForcingFeatures(board, side) - 1; at >= 0; at--) {
    sums += weights[forcingFeatures[at]!]!;
  }
  for (let part = 0; part < PARTS; part++) inputs[start + part] = partOf(sums, part);
}

/**
 * The mover's score in a position where no four is waiting for an answer. Each side's points add up
 * to three sums, and a network with one hidden layer weighs the six against each other.
 */
export function evaluate(board: Board): number {
  const { mover } = board;
  const { hidden, output } = board.knowledge.weights[mover]!;
  readSums(board, mover, 0);
  readSums(board, mover ^ 1, PARTS);
  let logOdds = 0;
  for (let unit = 0, at = 0; unit < HIDDEN_UNITS; unit++) {
    let sum = 0;
    for (let input = 0; input <= INPUTS; input++) sum += hidden[at++]! * inputs[input]!;
    if (sum > 0) logOdds += sum * output[unit]!;
  }
  const score = (logOdds * SCORE_UNIT) / WEIGHT_UNIT ** 3;
  return Math.max(-MAX_ESTIMATE, Math.min(MAX_ESTIMATE, score)) | 0;
}

/** A foul counts, since the next stone may spoil one of its two fours. */
function canMakeFour(board: Board, side: Side): boolean {
  if (board.count(side, FOUL) > 0) return true;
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
