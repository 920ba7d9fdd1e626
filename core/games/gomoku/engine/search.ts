// biome-ignore-all lint/style/noNonNullAssertion: indices into these fixed tables are in range.
import { type Cell, MAX_SIZE } from '../grid.ts';
import type { Meter } from './budget.ts';
import { evaluate, isProven, plainWin, WIN } from './evaluation.ts';
import { FourSearch } from './fours.ts';
import { DEFENDING, findMoves, noPoints, pliesWithoutDefence } from './moves.ts';
import { candidate, cellOf, pickBest, promiseOf, rate } from './ordering.ts';
import { type Board, NO_CELL } from './position.ts';
import { FIVE, FOUR, THREE } from './threats.ts';
import { AT_LEAST, AT_MOST, MISSING, type Transpositions } from './transpositions.ts';

/** Depth is counted in fractions: an ordinary move costs this much. */
export const PLY = 100;

/** Leaves room on the board's stack for the fours at a leaf. */
const MAX_SEARCH_PLY = 80;
const MAX_MOVES = MAX_SIZE * MAX_SIZE;

export const P = {
  defCost: 20,
  red: 90,
  redIdx: 7,
  prune: 105,
  fut: 70,
  futBase: 85,
  futDef: 100,
  raz: 145,
  razBase: 140,
  killer: 500,
  qdef: 15,
  iir: 30,
  pvRed: 110,
  threeCost: 86,
  fourCost: 80,
  redDepth: 17,
  solve: 5,
  asp: 60,
  rootRed: 70,
  hist: 115,
  defRed: 85,
  ent: 15,
  evRed: 28,
  pruneD: -15,
};
const ODDS = Uint16Array.from({ length: 64 }, (_, i) => 256 * Math.exp(-i / 8));

/** A principal variation search that spends its depth on the moves that promise most. */
export class Search {
  readonly board: Board;
  readonly meter: Meter;
  readonly fours: FourSearch;
  private readonly table: Transpositions;
  private readonly points = noPoints();
  /** The candidates of every node on the current path, `MAX_MOVES` apart. */
  private readonly lists = new Int32Array(MAX_MOVES * MAX_SEARCH_PLY);
  /** By ply: the move that last refuted a sibling. */
  private readonly killers = new Int32Array(MAX_SEARCH_PLY);
  p = P;
  private readonly history = new Int16Array(2048);

  constructor(board: Board, table: Transpositions, meter: Meter) {
    this.board = board;
    this.table = table;
    this.meter = meter;
    this.fours = new FourSearch(board, meter);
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
    let score = 0 - this.visit(depth - reduction, -alpha - 1, 0 - alpha);
    if (score > alpha && reduction > 0 && depth > 0 && !isProven(score)) {
      score = 0 - this.visit(depth, -alpha - 1, 0 - alpha);
    }
    if (score > alpha && score < beta) score = 0 - this.visit(depth, 0 - beta, 0 - alpha);
    this.board.undo();
    return score;
  }

  private visit(depth: number, alpha: number, beta: number): number {
    const { board, table, p } = this;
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

    let estimate = evaluate(board);
    if (depth <= 0 || ply >= MAX_SEARCH_PLY) {
      if (!(p.qdef && ply < MAX_SEARCH_PLY && depth > -p.qdef && board.count(mover ^ 1, 14) > 0)) {
        const win = estimate < beta ? this.fours.glance() : 0;
        return win ? WIN - win : estimate;
      }
    }

    const isScout = beta - alpha === 1;
    const entry = table.find(board);
    const hint = entry === MISSING ? NO_CELL : table.move(entry);
    if (entry !== MISSING) {
      const score = table.score(entry, ply);
      const bound = table.bound(entry);
      if (isScout && table.depth(entry) >= depth) {
        if (bound & (score >= beta ? AT_LEAST : AT_MOST)) return score;
      }
      if (!isProven(score) && bound & (score > estimate ? AT_LEAST : AT_MOST)) estimate = score;
      if (isProven(score)) {
        if (score > 0 && score >= beta && bound & AT_LEAST) return score;
        if (score < 0 && score <= alpha && bound & AT_MOST) return score;
      }
    }

    if (
      isScout &&
      !isProven(beta) &&
      estimate -
        p.futBase -
        (board.count(mover ^ 1, 14) > 0 ? p.futDef : 0) -
        (p.fut * depth) / PLY >=
        beta &&
      depth > 0
    ) {
      return estimate;
    }
    if (entry === MISSING) {
      const win = this.fours.glance();
      if (win && WIN - win >= beta) return WIN - win;
    }
    if (isScout && !isProven(alpha) && estimate + p.razBase + (p.raz * depth) / PLY <= alpha) {
      return estimate;
    }
    if (!hint && depth > 3 * PLY) depth -= p.iir;
    return this.expand(depth, alpha, beta, hint, estimate);
  }

  /** A forced move costs no depth. */
  private blockFour(depth: number, alpha: number, beta: number): number {
    const { board } = this;
    const { mover, ply } = board;
    const block = board.find(mover ^ 1, FIVE);
    if (board.count(mover ^ 1, FIVE) > 1 || board.isForbidden(mover, block)) return ply + 2 - WIN;
    return ply > MAX_SEARCH_PLY ? 0 : this.tryMove(block, depth, alpha, beta);
  }

  private expand(depth: number, floor: number, beta: number, hint: Cell, estimate: number): number {
    const { board, lists, meter, p } = this;
    const { mover, ply } = board;
    const situation = findMoves(board, this.points);
    const start = ply * MAX_MOVES;
    const end = rate(board, situation, this.points, lists, start);
    const killer = this.killers[ply]!;
    let top = -1 << 20;
    let hintAt = -1;
    for (let at = start; at < end; at++) {
      const cell = cellOf(lists[at]!);
      if (cell === killer) lists[at]! += candidate(0, p.killer);
      lists[at]! += candidate(0, (this.history[2 * cell + mover]! * p.hist) >> 8);
      if (cell === hint) hintAt = at;
      top = Math.max(top, promiseOf(lists[at]!));
    }
    let odds = 0;
    for (let at = start; at < end; at++)
      odds += ODDS[Math.min(63, (top - promiseOf(lists[at]!)) >> 7)]!;
    const doubt = end > start ? Math.round((Math.log(odds / 256) - 0.7) * p.ent) : 0;
    if (hintAt >= 0) lists[hintAt] = candidate(hint, top + 1);

    const defending = situation === DEFENDING;
    let alpha = floor;
    let best = defending ? ply + pliesWithoutDefence(board) - WIN : -WIN;
    let bestMove = hint;
    let tried = 0;
    let slope = p.red + (((p.redDepth * depth) / 1000) | 0);
    if (defending) slope = ((slope * p.defRed) / 100) | 0;
    if (beta - floor > 1) slope = ((slope * p.pvRed) / 100) | 0;
    const extra = isProven(floor)
      ? 0
      : Math.max(-50, Math.min(150, ((floor - estimate) * p.evRed) >> 8));
    for (let at = start; at < end && alpha < beta; at++) {
      const move = pickBest(lists, at, end);
      const cell = cellOf(move);
      if (board.isForbidden(mover, cell)) continue;
      const threat = board.threat(mover, cell);
      const cost =
        threat >= FOUR ? p.fourCost : defending ? p.defCost : threat >= THREE ? p.threeCost : PLY;
      const left = depth - Math.max(10, cost + doubt);
      const reduction = Math.max(
        0,
        (((top - promiseOf(move)) * slope) >> 10) + p.redIdx * (32 - Math.clz32(tried)) + extra,
      );
      // A loss is proven only when every move has been tried.
      if (
        tried > 0 &&
        depth - PLY - reduction < -p.prune + (depth * p.pruneD) / 100 &&
        !(best < 0 && isProven(best))
      )
        break;
      const score =
        tried++ === 0
          ? this.tryMove(cell, left, alpha, beta)
          : this.tryLateMove(cell, left, reduction, alpha, beta);
      if (meter.exhausted) return 0;
      best = Math.max(best, score);
      if (score > alpha) {
        alpha = score;
        bestMove = cell;
      }
    }
    if (best === -WIN) return 0;
    if (best >= beta) {
      this.killers[ply] = bestMove;
      const bonus = Math.min(1500, 200 + 2 * Math.max(0, depth));
      for (let at = start; at < start + tried; at++) {
        const cell = cellOf(lists[at]!);
        const slot = 2 * cell + mover;
        this.history[slot]! +=
          (cell === bestMove ? bonus : -bonus) - ((this.history[slot]! * bonus) >> 12);
      }
    }
    const bound = (best > floor ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    this.table.store(board, bestMove, bound, depth, best);
    return best;
  }
}
