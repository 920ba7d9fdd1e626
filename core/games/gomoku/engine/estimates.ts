// biome-ignore-all lint/style/noNonNullAssertion: indices into these fixed tables are in range.
import { evaluate, WIN } from './evaluation.ts';
import type { FourSearch } from './fours.ts';
import type { Board } from './position.ts';

/** Small enough to stay in the processor's cache. */
const MAX_BITS = 15;

/** How far the work on an entry has got. It is kept in the lowest two bits, below the score. */
const EVALUATED = 1;
const FOURS_TRIED = 2;

/**
 * Scores positions without searching them, and remembers them for one search, which keeps coming
 * back to the same ones. Within a search a position always has the same ply, so wins keep too.
 */
export class Estimates {
  private readonly board: Board;
  private readonly fours: FourSearch;
  private readonly words: Int32Array;

  constructor(board: Board, fours: FourSearch, bits: number) {
    this.board = board;
    this.fours = fours;
    this.words = new Int32Array(2 << Math.min(bits, MAX_BITS));
  }

  /** A win by fours if one is in sight, else the evaluation. From `enough` up, that will do. */
  get(enough: number): number {
    const { board, words } = this;
    const at = (board.hash << 1) & (words.length - 1);
    let entry = words[at] === board.check ? words[at + 1]! : 0;
    entry ||= (evaluate(board) << 2) | EVALUATED;
    if (entry & EVALUATED && entry >> 2 < enough) {
      const win = this.fours.glance();
      entry = ((win ? WIN - win : entry >> 2) << 2) | FOURS_TRIED;
    }
    words[at] = board.check;
    words[at + 1] = entry;
    return entry >> 2;
  }
}
