import type { Cell } from '../grid.ts';
import type { Meter } from './budget.ts';
import { dangerIn, type Estimate, Estimates, NO_ESTIMATE, scoreIn } from './estimates.ts';
import { isProven, plainWin, WIN } from './evaluation.ts';
import { FourSearch } from './fours.ts';
import { History } from './history.ts';
import { MovePicker } from './move-picker.ts';
import { pliesWithoutDefence } from './moves.ts';
import { type Board, NO_CELL } from './position.ts';
import { costOf, depthWithoutHint, isTooLate, needsNoSearch, reductionOf } from './selectivity.ts';
import { FIVE } from './threats.ts';
import { AT_LEAST, AT_MOST, MISSING, type Transpositions } from './transpositions.ts';

/** Leaves room on the board's stack for the fours at a leaf. */
const MAX_SEARCH_PLY = 80;

/** At a leaf, an evaluation that reaches `beta` spares the search for fours. */
function enoughAt(depth: number, beta: number, correction: number): number {
  return depth > 0 ? WIN : beta - correction;
}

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
  /** By ply, for the nodes on the current path. */
  private readonly pickers = new Array<MovePicker | undefined>(MAX_SEARCH_PLY);

  constructor(board: Board, table: Transpositions, meter: Meter) {
    this.board = board;
    this.table = table;
    this.meter = meter;
    this.fours = new FourSearch(board, meter);
    this.estimates = new Estimates(board, this.fours, table.bits);
  }

  /** The mover's score after a move. It means nothing once the meter is exhausted. */
  tryMove(cell: Cell, depth: number, alpha: number, beta: number): number {
    const allowed = this.board.ply + 1 < MAX_SEARCH_PLY ? depth : 0;
    return this.meter.exhausted ? 0 : 0 - this.enter(cell, allowed, 0 - beta, 0 - alpha);
  }

  /** The same for a move that is not expected to beat `alpha`: it has to earn a full search. */
  tryLateMove(cell: Cell, depth: number, reduction: number, alpha: number, beta: number): number {
    let score = this.tryMove(cell, depth - reduction, alpha, alpha + 1);
    if (score > alpha && reduction > 0 && depth > 0 && !isProven(score)) {
      score = this.tryMove(cell, depth, alpha, alpha + 1);
    }
    return score > alpha && score < beta ? this.tryMove(cell, depth, alpha, beta) : score;
  }

  /** The opponent's score after a move. Playing it costs most, so the tables are asked first. */
  private enter(cell: Cell, depth: number, alpha: number, beta: number): number {
    const { board, table } = this;
    const ply = board.ply + 1;
    const hash = board.hashAfter(cell);
    const check = board.checkAfter(cell);
    const entry = depth > 0 ? table.find(hash, check) : MISSING;
    if (entry !== MISSING && table.settles(entry, ply, depth, alpha, beta)) {
      return table.score(entry, ply);
    }
    const correction = this.history.correctionAfter(board, cell);
    const estimate = this.estimates.peek(hash, check, enoughAt(depth, beta, correction));
    if (estimate !== NO_ESTIMATE) {
      const guess = this.guess(estimate, correction, entry, ply);
      if (needsNoSearch(guess, dangerIn(estimate), depth, alpha, beta)) return guess;
    }
    this.meter.count();
    board.play(cell);
    const score = this.visit(depth, alpha, beta, entry, correction);
    board.undo();
    return score;
  }

  private visit(
    depth: number,
    alpha: number,
    beta: number,
    entry: number,
    correction: number,
  ): number {
    const { board } = this;
    const { mover, ply } = board;
    if (board.count(mover, FIVE) > 0) return WIN - ply - 1;
    if (board.count(mover ^ 1, FIVE) > 0) return this.blockFour(depth, alpha, beta);
    const plies = plainWin(board);
    if (plies) return WIN - ply - plies;
    // Nothing here can beat a win that is already known to be quicker.
    if (alpha >= WIN - ply - 3) return alpha;
    if (beta <= ply + 4 - WIN) return beta;

    const estimate = this.estimates.get(enoughAt(depth, beta, correction));
    const guess = this.guess(estimate, correction, entry, ply);
    if (needsNoSearch(guess, dangerIn(estimate), depth, alpha, beta)) return guess;

    const hint = entry === MISSING ? NO_CELL : this.table.move(entry);
    const left = hint ? depth : depthWithoutHint(depth);
    if (isProven(alpha)) return this.expand(left, alpha, beta, hint, 0);
    const score = this.expand(left, alpha, beta, hint, alpha - guess);
    // A score outside the window is only a bound, and may not show that the evaluation erred.
    const error = score - scoreIn(estimate);
    const erred = error > correction ? score > alpha : score < beta;
    if (erred && !isProven(scoreIn(estimate))) this.history.learnError(board, error, left);
    return score;
  }

  /** The estimate, improved by what the history and an earlier search know. */
  private guess(estimate: Estimate, correction: number, entry: number, ply: number): number {
    const score = scoreIn(estimate);
    if (isProven(score)) return score;
    const guess = score + correction;
    if (entry === MISSING) return guess;
    const known = this.table.score(entry, ply);
    const bounds = this.table.bound(entry) & (known > guess ? AT_LEAST : AT_MOST);
    return bounds && !isProven(known) ? known : guess;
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
    const { board, meter } = this;
    const { mover, ply } = board;
    const picker = this.pickers[ply] ?? new MovePicker(board, this.history);
    this.pickers[ply] = picker;
    picker.start(hint, depth);

    const { defending } = picker;
    let alpha = floor;
    let best = defending ? ply + pliesWithoutDefence(board) - WIN : -WIN;
    let bestMove = hint;
    for (let rank = 0; alpha < beta; rank++) {
      const cell = picker.next();
      if (cell === NO_CELL) break;
      if (board.isForbidden(mover, cell)) continue;
      const left = depth - costOf(board.threat(mover, cell), defending);
      const reduction = reductionOf(picker.gap, rank, depth, shortfall);
      // A loss is proven only when every move has been tried.
      const losing = best < 0 && isProven(best);
      if (!losing && isTooLate(reduction, depth)) break;
      const score =
        rank === 0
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
    if (best >= beta) picker.reportCutoff();
    const bound = (best > floor ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
    this.table.store(board, bestMove, bound, depth, best);
    return best;
  }
}
