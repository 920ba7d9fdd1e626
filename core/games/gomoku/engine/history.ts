// biome-ignore-all lint/style/noNonNullAssertion: indices into these fixed tables are in range.
import { CELL_COUNT, type Cell } from '../grid.ts';
import type { Side } from './lines.ts';
import { candidate, cellOf } from './ordering.ts';
import type { Board } from './position.ts';
import { scramble } from './random.ts';

/** Merits stay within two to this power, up or down. */
const MERIT_BITS = 11;
/** The most that one search's result counts as an error of the evaluation. */
const MAX_ERROR = 400;

/** Tables by two moves in a row are hashed, since a search meets few of all the pairs. */
const PAIR_BITS = 15;
const PAIR_SLOTS = (1 << PAIR_BITS) + CELL_COUNT;

/** Where the entries start for the side's answers to a move. */
function answersTo(move: Cell, side: Side): number {
  return scramble(2 * move + side) >>> (32 - PAIR_BITS);
}

function reward(merits: Int16Array, slot: number, change: number): void {
  merits[slot]! += change - ((merits[slot]! * Math.abs(change)) >> MERIT_BITS);
}

/** What a search has learnt elsewhere in its tree. The weights cannot know that. */
export class History {
  /** How well a move has worked: by cell and side, and as an answer to the move before. */
  private readonly merits = new Int16Array(2 * CELL_COUNT);
  private readonly answerMerits = new Int16Array(PAIR_SLOTS);
  /** By the last two moves: how far searches have ended above the evaluation, in sixteenths. */
  private readonly errors = new Int16Array(PAIR_SLOTS);

  /** Adds to the promise of the first `count` candidates. */
  adjust({ mover, lastMove }: Board, list: Int32Array, count: number): void {
    const { merits, answerMerits } = this;
    const answers = answersTo(lastMove, mover);
    for (let at = 0; at < count; at++) {
      const cell = cellOf(list[at]!);
      const merit = 14 * merits[2 * cell + mover]! + 7 * answerMerits[answers + cell]!;
      list[at]! += candidate(0, merit >> 4);
    }
  }

  /** The last of `count` moves refuted a line, after the others had failed to. */
  learnMoves({ mover, lastMove }: Board, list: Int32Array, count: number, depth: number): void {
    const step = Math.min(650, 90 + depth);
    const answers = answersTo(lastMove, mover);
    for (let at = 0; at < count; at++) {
      const cell = cellOf(list[at]!);
      const change = at === count - 1 ? step : 0 - step;
      reward(this.merits, 2 * cell + mover, change);
      reward(this.answerMerits, answers + cell, 2 * change);
    }
  }

  /** What to add to the evaluation of the position after the mover's stone on `cell`. */
  correctionAfter({ mover, lastMove }: Board, cell: Cell): number {
    return (7 * this.errors[answersTo(lastMove, mover) + cell]!) >> 8;
  }

  /** A search of this depth has ended `error` above the evaluation. A deeper one counts more. */
  learnError({ mover, lastMove, moveBeforeLast }: Board, error: number, depth: number): void {
    const slot = answersTo(moveBeforeLast, mover ^ 1) + lastMove;
    const target = 16 * Math.max(-MAX_ERROR, Math.min(MAX_ERROR, error));
    const weight = Math.min(256, (depth + 100) / 10);
    this.errors[slot]! += ((target - this.errors[slot]!) * weight) >> 9;
  }
}
