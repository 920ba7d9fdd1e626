// biome-ignore-all lint/style/noNonNullAssertion: indices into these fixed tables are in range.
import type { Cell } from '../grid.ts';
import type { History } from './history.ts';
import { DEFENDING, FREE, findMoves, includes, noPoints, type Situation } from './moves.ts';
import { candidate, cellOf, promiseOf, rate, refine } from './ordering.ts';
import { type Board, NO_CELL } from './position.ts';
import { isWorthRefining } from './selectivity.ts';

const UNRATED = -1;

/** Gives out one node's moves, most promising first. A hint often does, so the rest wait unrated. */
export class MovePicker {
  /** How much less the last move that was given out promises than the best. */
  gap = 0;
  private readonly board: Board;
  private readonly history: History;
  private readonly points = noPoints();
  private readonly list: Int32Array;
  private situation: Situation = FREE;
  private hint: Cell = NO_CELL;
  private depth = 0;
  /** How many moves have been given out. */
  private count = 0;
  private length = UNRATED;
  private topPromise = 0;

  constructor(board: Board, history: History) {
    this.board = board;
    this.history = history;
    this.list = new Int32Array(board.size * board.size);
  }

  get defending(): boolean {
    return this.situation === DEFENDING;
  }

  /** Starts on the board's position, which is to be searched to this depth. */
  start(hint: Cell, depth: number): void {
    this.situation = findMoves(this.board, this.points);
    this.hint = includes(this.points, hint) ? hint : NO_CELL;
    this.depth = depth;
    this.length = UNRATED;
    this.count = 0;
    this.gap = 0;
  }

  /** `NO_CELL` when none is left. The point may be forbidden. */
  next(): Cell {
    const { list } = this;
    if (this.count === 0 && this.hint) {
      list[this.count++] = candidate(this.hint, 0);
      return this.hint;
    }
    if (this.length === UNRATED) this.rateAll();
    if (this.count === this.length) return NO_CELL;
    this.bringForward(this.count, this.findBest(this.count));
    const move = list[this.count++]!;
    this.gap = this.topPromise - promiseOf(move);
    return cellOf(move);
  }

  /** The last move that was given out has refuted the line. */
  reportCutoff(): void {
    this.history.learnMoves(this.board, this.list, this.count, this.depth);
  }

  private rateAll(): void {
    const { board, list, hint } = this;
    const length = rate(board, this.situation, this.points, list);
    if (isWorthRefining(this.depth)) refine(board, list, length);
    this.history.adjust(board, list, length);
    this.length = length;
    this.topPromise = promiseOf(list[this.findBest(0)]!);
    if (!hint) return;
    let at = 0;
    while (cellOf(list[at]!) !== hint) at++;
    this.bringForward(0, at);
  }

  /** Most nodes need too few moves to pay for a sort. */
  private findBest(start: number): number {
    const { list, length } = this;
    let best = list[start]!;
    let bestAt = start;
    for (let at = start + 1; at < length; at++) {
      if (list[at]! > best) {
        best = list[at]!;
        bestAt = at;
      }
    }
    return bestAt;
  }

  private bringForward(to: number, from: number): void {
    const move = this.list[from]!;
    this.list[from] = this.list[to]!;
    this.list[to] = move;
  }
}
