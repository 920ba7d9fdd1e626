// biome-ignore-all lint/style/noNonNullAssertion: indices into these fixed tables are in range.
import type { Cell } from '../grid.ts';
import { isProven } from './evaluation.ts';
import type { Board } from './position.ts';

/** The true score is at least the stored one, at most, or with both bits exactly that. */
export const AT_LEAST = 1;
export const AT_MOST = 2;

export const MISSING = -1;

const CHECK = 0;
const MOVE_AND_BOUND = 1;
const DEPTH = 2;
const SCORE = 3;
const WORDS = 4;
export const ENTRY_BYTES = 4 * WORDS;

/** What searches have found out about positions. A new entry replaces the one in its place. */
export class Transpositions {
  readonly bits: number;
  private readonly words: Int32Array;
  private readonly mask: number;

  /** Holds two to the power of `bits` positions. */
  constructor(bits: number) {
    this.bits = bits;
    this.words = new Int32Array(WORDS << bits);
    this.mask = (1 << bits) - 1;
  }

  /** A position's entry, to be read before anything else is stored, or `MISSING`. */
  find(hash: number, check: number): number {
    const entry = (hash & this.mask) * WORDS;
    return this.words[entry + CHECK] === check && this.bound(entry) ? entry : MISSING;
  }

  /** Whether the entry's score can stand for a search. Only a proof does on the principal line. */
  settles(entry: number, ply: number, depth: number, alpha: number, beta: number): boolean {
    const bound = this.bound(entry);
    const score = this.score(entry, ply);
    if (!((bound & AT_LEAST && score >= beta) || (bound & AT_MOST && score <= alpha))) return false;
    if (isProven(score) && bound & (score > 0 ? AT_LEAST : AT_MOST)) return true;
    return beta - alpha === 1 && this.words[entry + DEPTH]! >= depth;
  }

  move(entry: number): Cell {
    return this.words[entry + MOVE_AND_BOUND]! >> 2;
  }

  bound(entry: number): number {
    return this.words[entry + MOVE_AND_BOUND]! & 3;
  }

  /** A win is stored by its distance from the position, which may come up on another ply. */
  score(entry: number, ply: number): number {
    const score = this.words[entry + SCORE]!;
    return isProven(score) ? score - Math.sign(score) * ply : score;
  }

  store(board: Board, move: Cell, bound: number, depth: number, score: number): void {
    const entry = (board.hash & this.mask) * WORDS;
    this.words[entry + CHECK] = board.check;
    this.words[entry + MOVE_AND_BOUND] = (move << 2) | bound;
    this.words[entry + DEPTH] = depth;
    this.words[entry + SCORE] = isProven(score) ? score + Math.sign(score) * board.ply : score;
  }
}
