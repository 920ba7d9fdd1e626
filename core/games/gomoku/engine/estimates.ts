// biome-ignore-all lint/style/noNonNullAssertion: indices into these fixed tables are in range.
import { evaluate, WIN } from './evaluation.ts';
import type { FourSearch } from './fours.ts';
import type { Board } from './position.ts';
import { FOUR_THREE, type Threat, WINNING_FOUR } from './threats.ts';

/** Small enough to stay in the processor's cache. */
const MAX_BITS = 16;

/** A score, above four bits for the danger and two for how far the work on it has got. */
export type Estimate = number;
export const NO_ESTIMATE = 0;

const EVALUATED = 1;
const FOURS_TRIED = 2;

export function scoreIn(estimate: Estimate): number {
  return estimate >> 6;
}

/** The opponent's threat that the mover has to answer, or 0. */
export function dangerIn(estimate: Estimate): Threat {
  return (estimate >> 2) & 15;
}

function estimateOf(score: number, danger: Threat, progress: number): Estimate {
  return (score << 6) | (danger << 2) | progress;
}

function dangerOn(board: Board): Threat {
  if (board.count(board.mover ^ 1, WINNING_FOUR) > 0) return WINNING_FOUR;
  return board.count(board.mover ^ 1, FOUR_THREE) > 0 ? FOUR_THREE : 0;
}

function willDo(estimate: Estimate, enough: number): boolean {
  return (estimate & FOURS_TRIED) !== 0 || scoreIn(estimate) >= enough;
}

/**
 * Scores positions without searching them, and remembers them for one search, which keeps coming
 * back to the same ones. Within a search a position always has the same ply, so wins keep too.
 */
export class Estimates {
  private readonly board: Board;
  private readonly fours: FourSearch;
  private readonly words: Int32Array;
  private readonly mask: number;

  constructor(board: Board, fours: FourSearch, bits: number) {
    this.board = board;
    this.fours = fours;
    this.words = new Int32Array(2 << Math.min(bits, MAX_BITS));
    this.mask = this.words.length - 1;
  }

  /** What `get` would answer in another position, if that takes no work. */
  peek(hash: number, check: number, enough: number): Estimate {
    const estimate = this.find(hash, check);
    return willDo(estimate, enough) ? estimate : NO_ESTIMATE;
  }

  /** A win by fours if one is in sight, else the evaluation. From `enough` up, that will do. */
  get(enough: number): Estimate {
    const { board, words } = this;
    let estimate =
      this.find(board.hash, board.check) || estimateOf(evaluate(board), dangerOn(board), EVALUATED);
    if (!willDo(estimate, enough)) {
      const win = this.fours.glance();
      estimate = estimateOf(win ? WIN - win : scoreIn(estimate), dangerIn(estimate), FOURS_TRIED);
    }
    const at = (board.hash << 1) & this.mask;
    words[at] = board.check;
    words[at + 1] = estimate;
    return estimate;
  }

  private find(hash: number, check: number): Estimate {
    const at = (hash << 1) & this.mask;
    return this.words[at] === check ? this.words[at + 1]! : NO_ESTIMATE;
  }
}
