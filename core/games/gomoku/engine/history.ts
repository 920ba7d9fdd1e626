// biome-ignore-all lint/style/noNonNullAssertion: indices into these fixed tables are in range.
import { CELL_COUNT, type Cell } from '../grid.ts';
import { candidate, cellOf, promiseOf } from './ordering.ts';
import { type Board, MAX_PLY } from './position.ts';

/** What a move gains in promise for having refuted the line before. */
const KILLER_PROMISE = 750;
/** Merits stay within two to this power, up or down. */
const MERIT_BITS = 11;

/** Which points have worked elsewhere in a search. The weights cannot know that. */
export class History {
  /** By cell and side: what is added to a move's promise. */
  private readonly merits = new Int16Array(2 * CELL_COUNT);
  /** By ply: the move that last refuted a line. */
  private readonly killers = new Int16Array(MAX_PLY);

  /** Adds to the candidates' promise, puts `hint` ahead of all, and returns the best promise. */
  adjust(board: Board, list: Int32Array, start: number, end: number, hint: Cell): number {
    const killer = this.killers[board.ply]!;
    let best = candidate(0, -(1 << 19));
    let hintAt = -1;
    for (let at = start; at < end; at++) {
      const cell = cellOf(list[at]!);
      const merit = this.merits[2 * cell + board.mover]!;
      const move = list[at]! + candidate(0, cell === killer ? merit + KILLER_PROMISE : merit);
      list[at] = move;
      best = Math.max(best, move);
      if (cell === hint) hintAt = at;
    }
    if (hintAt >= 0) list[hintAt] = candidate(hint, promiseOf(best) + 1);
    return promiseOf(best);
  }

  /** The last of these moves refuted a line, after the others had failed to. */
  learn(board: Board, list: Int32Array, start: number, end: number, depth: number): void {
    const step = Math.min(650, 90 + depth);
    for (let at = start; at < end; at++) {
      const slot = 2 * cellOf(list[at]!) + board.mover;
      const fading = (this.merits[slot]! * step) >> MERIT_BITS;
      this.merits[slot]! += (at === end - 1 ? step : 0 - step) - fading;
    }
    this.killers[board.ply] = cellOf(list[end - 1]!);
  }
}
