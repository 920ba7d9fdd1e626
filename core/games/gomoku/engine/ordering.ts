// biome-ignore-all lint/style/noNonNullAssertion: indices into these fixed tables are in range.
import { CELL_COUNT, type Cell, STRIDE } from '../grid.ts';
import { lowestBit } from './lines.ts';
import type { Points, Situation } from './moves.ts';
import type { Board } from './position.ts';
import { castRays, rayPartOf } from './rays.ts';
import { THREAT_COUNT } from './threats.ts';
import { partOf } from './triples.ts';
import { DISTANCE_COUNT, pairIndex } from './weights.ts';

/**
 * A move and its promise in one word, so that comparing words compares promise. Promise is the
 * log of the odds that the move is the best, in the unit of weights.
 */
export type Candidate = number;

export function candidate(cell: Cell, promise: number): Candidate {
  return (promise << 10) | cell;
}

export function cellOf(move: Candidate): Cell {
  return move & (CELL_COUNT - 1);
}

export function promiseOf(move: Candidate): number {
  return move >> 10;
}

/** By the difference of two cells: a number for each way to lie within four points, else 0. */
const DISTANCES = new Uint8Array(2 * CELL_COUNT);
for (let down = -4; down <= 4; down++) {
  for (let across = -4; across <= 4; across++) {
    DISTANCES[CELL_COUNT + down * STRIDE + across] = pairIndex(Math.abs(down), Math.abs(across));
  }
}

export function distanceIndex(situation: Situation, from: Cell, to: Cell): number {
  return situation * DISTANCE_COUNT + DISTANCES[CELL_COUNT + to - from]!;
}

export function clashIndex(board: Board, situation: Situation, cell: Cell): number {
  const own = board.threat(board.mover, cell);
  return (situation * THREAT_COUNT + own) * THREAT_COUNT + board.threat(board.mover ^ 1, cell);
}

/** Writes the points as candidates into `list`, and returns how many they are. */
export function rate(board: Board, situation: Situation, points: Points, list: Int32Array): number {
  const { mover, knowledge, lastMove, moveBeforeLast } = board;
  const { clash, reply, followUp } = knowledge.weights[mover]!;
  let count = 0;
  for (let row = board.firstRow; row <= board.lastRow; row++) {
    for (let bits = points[row]!; bits; bits &= bits - 1) {
      const cell = row * STRIDE + lowestBit(bits);
      const promise =
        knowledge.attraction(mover, board.star(mover, cell), board.star(mover ^ 1, cell)) +
        clash[clashIndex(board, situation, cell)]! +
        reply[distanceIndex(situation, lastMove, cell)]! +
        followUp[distanceIndex(situation, moveBeforeLast, cell)]!;
      list[count++] = candidate(cell, promise);
    }
  }
  return count;
}

/** By cell: the weights of the rays that reach it, as a triple. */
const rayTotals = new Float64Array(CELL_COUNT);

/** Corrects the candidates' promise for the forcing points around them. It costs more than `rate`. */
export function refine(board: Board, list: Int32Array, count: number): void {
  const { mover } = board;
  const weights = board.knowledge.rays[mover]!;
  rayTotals.fill(0, board.firstRow * STRIDE, (board.lastRow + 1) * STRIDE);
  castRays(board, (cell, kind) => {
    rayTotals[cell]! += weights[kind]!;
  });
  for (let at = 0; at < count; at++) {
    const cell = cellOf(list[at]!);
    list[at]! += candidate(0, partOf(rayTotals[cell]!, rayPartOf(board.threat(mover, cell))));
  }
}

/** The legal ones among the points, most promising first. */
export function ranked(board: Board, situation: Situation, points: Points): Candidate[] {
  const list = new Int32Array(board.size * board.size);
  const moves = list.subarray(0, rate(board, situation, points, list));
  return [...moves.sort().reverse()].filter(
    (move) => !board.isForbidden(board.mover, cellOf(move)),
  );
}
