// biome-ignore-all lint/style/noNonNullAssertion: indices into these fixed tables are in range.
import { type Cell, MAX_SIZE } from '../grid.ts';
import type { Meter } from './budget.ts';
import { Estimates } from './estimates.ts';
import { isProven, plainWin, WIN } from './evaluation.ts';
import { FourSearch } from './fours.ts';
import { History } from './history.ts';
import { DEFENDING, findMoves, noPoints, pliesWithoutDefence } from './moves.ts';
import { cellOf, pickBest, promiseOf, rate } from './ordering.ts';
import { type Board, NO_CELL } from './position.ts';
import {
  costOf,
  depthWithoutHint,
  isHopeless,
  isSafe,
  isTooLate,
  reductionOf,
} from './selectivity.ts';
import { FIVE, WINNING_FOUR } from './threats.ts';
import { AT_LEAST, AT_MOST, MISSING, type Transpositions } from './transpositions.ts';

/** Leaves room on the board's stack for the fours at a leaf. */
const MAX_SEARCH_PLY = 80;
const MAX_MOVES = MAX_SIZE * MAX_SIZE;

/**
 * A principal variation search that spends its depth on the moves that promise most. Scores are
 * negated as `0 - score`, since `-0` would push the compiler into floating point.
 */
export class Search {
  readonly meter: Meter;
  readonly fours: FourSearch;
  private readonly board: Board;
  private readonly table: Transpositions;
  private readonly estimates: Estimates;
  private readonly history = new History();
  private readonly points = noPoints();
  /** The candidates of every node on the current path, `MAX_MOVES` apart. */
  private readonly lists = new Int32Array(MAX_MOVES * MAX_SEARCH_PLY);

  constructor(board: Board, table: Transpositions, meter: Meter) {
    this.board = board;
    this.table = table;
    this.meter = meter;
    this.fours = new FourSearch(board, meter);
    this.estimates = new Estimates(board, this.fours, table.bits);
  }

  /** The mover's score after a move. It means nothing once the meter is exhausted. */
  tryMove(cell: Cell, depth: number, alpha: number, beta: number): number {
    this.board.play(cell);
    const score = 0 - this.visit(depth, 0 - beta, 0 - alpha);
    this.board.undo();
    return score;
  }

  /** The same for a move that is not expected to beat `alpha`: it has to earn a full search. */
  tryLateMove(cell: Cell, depth: number, reduction: number, alpha: number, beta: number): number {
    this.board.play(cell);
    let score = 0 - this.visit(depth - reduction, -1 - alpha, 0 - alpha);
    if (score > alpha && reduction > 0 && depth > 0 && !isProven(score)) {
      score = 0 - this.visit(depth, -1 - alpha, 0 - alpha);
    }
    if (score > alpha && score < beta) score = 0 - this.visit(depth, 0 - beta, 0 - alpha);
    this.board.undo();
    return score;
  }

  private visit(depth: number, alpha: number, beta: number): number {
    const { board, table, estimates } = this;
    const { mover, ply } = board;
    if (this.meter.exhausted) return 0;
    this.meter.count();
    if (board.count(mover, FIVE) > 0) return WIN - ply - 1;
    if (board.count(mover ^ 1, FIVE) > 0) return this.blockFour(depth, alpha, beta);
    const plies = plainWin(board);
    if (plies) return WIN - ply - plies;
    // Nothing here can beat a win that is already known to be quicker.
    if (alpha >= WIN - ply - 3) return alpha;
    if (beta <= ply + 4 - WIN) return beta;
    if (depth <= 0 || ply >= MAX_SEARCH_PLY) return estimates.get(beta);

    const isScout = beta - alpha === 1;
    const entry = table.find(board);
    const bound = entry === MISSING ? 0 : table.bound(entry);
    const known = bound ? table.score(entry, ply) : 0;
    if ((bound & AT_LEAST && known >= beta) || (bound & AT_MOST && known <= alpha)) {
      const holdsAtAnyDepth = isProven(known) && bound & (known > 0 ? AT_LEAST : AT_MOST);
      if (holdsAtAnyDepth || (isScout && table.depth(entry) >= depth)) return known;
    }

    let estimate = estimates.get(WIN);
    if (isProven(estimate)) {
      if (estimate >= beta) return estimate;
    } else if (!isProven(known) && bound & (known > estimate ? AT_LEAST : AT_MOST)) {
      estimate = known;
    }
    const shortfall = isProven(alpha) ? 0 : alpha - estimate;
    if (isScout && !isProven(alpha)) {
      const threatened = board.count(mover ^ 1, WINNING_FOUR) > 0;
      if (isSafe(estimate - beta, depth, threatened) || isHopeless(shortfall, depth))
        return estimate;
    }
    const hint = bound ? table.move(entry) : NO_CELL;
    return this.expand(hint ? depth : depthWithoutHint(depth), alpha, beta, hint, shortfall);
  }

  /** A forced move costs no depth. */
  private blockFour(depth: number, alpha: number, beta: number): number {
    const { board } = this;
    const { mover, ply } = board;
    const block = board.find(mover ^ 1, FIVE);
    if (board.count(mover ^ 1, FIVE) > 1 || board.isForbidden(mover, block)) return ply + 2 - WIN;
    return ply > MAX_SEARCH_PLY ? 0 : this.tryMove(block, depth, alpha, beta);
  }

  /** Tries the moves, beginning with `hint`. The estimate fell `shortfall` below `floor`. */
  private expand(
    depth: number,
    floor: number,
    beta: number,
    hint: Cell,
    shortfall: number,
  ): number {
    const { board, lists, meter } = this;
    const { mover, ply } = board;
    const situation = findMoves(board, this.points);
    const start = ply * MAX_MOVES;
    const end = rate(board, situation, this.points, lists, start);
    const top = this.history.adjust(board, lists, start, end, hint);

    const defending = situation === DEFENDING;
    let alpha = floor;
    let best = defending ? ply + pliesWithoutDefence(board) - WIN : -WIN;
    let bestMove = hint;
    let at = start;
    for (; at < end && alpha < beta; at++) {
      const move = pickBest(lists, at, end);
      const cell = cellOf(move);
      if (board.isForbidden(mover, cell)) continue;
      const left = depth - costOf(board.threat(mover, cell), defending);
      const reduction = reductionOf(top - promiseOf(move), at - start, depth, shortfall);
      // A loss is proven only when every move has been tried.
      const losing = best < 0 && isProven(best);
      if (!losing && isTooLate(reduction, depth)) break;
      const score =
        at === start
          ? this.tryMove(cell, left, alpha, beta)
          : this.tryLateMove(cell, left, reduction, alpha, beta);
      if (meter.exhausted) return 0;
      best = Math.max(best, score);
      if (score > alpha) {
        alpha = score;
        bestMove = cell;
      }
    }
    // With no point left to play, the game is drawn.
    if (best === -WIN) return 0;
    if (best >= beta) this.history.learn(board, lists, start, at, depth);
    const bound = (best > floor ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    this.table.store(board, bestMove, bound, depth, best);
    return best;
  }
}
