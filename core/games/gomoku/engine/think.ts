import type { Cell } from '../grid.ts';
import { type Budget, Meter } from './budget.ts';
import { sensibleMoves } from './candidates.ts';
import { evaluate, isProven, WIN } from './evaluation.ts';
import { type Candidate, cellOf } from './ordering.ts';
import { type Board, NO_CELL } from './position.ts';
import { Root } from './root.ts';
import { Search } from './search.ts';
import { FIVE } from './threats.ts';
import { ENTRY_BYTES, Transpositions } from './transpositions.ts';

export interface Thought {
  /** `NO_CELL` if no point can be played. */
  readonly move: Cell;
  readonly score: number;
  /** The last round of the search that was finished. */
  readonly depth: number;
  readonly nodes: number;
}

export const MAX_DEPTH = 60;
/** The most that trying every sequence of fours may take of a budget. It mostly needs far less. */
const FOURS_SHARE = 0.15;
/** How many more rounds look for a quicker win, or a slower loss, than one that is proven. */
const ROUNDS_AFTER_PROOF = 12;

/** Enough bits for a table that the budget will not crowd, up to 16 MB. */
function tableBits({ nodes, time }: Budget): number {
  const expected = Math.min(nodes ?? 2 ** 20, time ? time.limitMs * 2000 : 2 ** 20);
  return Math.min(20, Math.ceil(Math.log2(Math.max(expected, 256))));
}

export function tableFor(budget: Budget, maxBytes = Infinity): Transpositions {
  const affordable = Math.floor(Math.log2(Math.max(maxBytes / ENTRY_BYTES, 2 ** 16)));
  return new Transpositions(Math.min(tableBits(budget), affordable));
}

interface Preparation {
  /** What was learnt earlier in the same game. */
  readonly table?: Transpositions;
  /** The only moves to consider, most promising first. A win by fours is played all the same. */
  readonly moves?: readonly Candidate[];
  /** A result within so many plies ends the search, as none that is quicker is wanted. */
  readonly enough?: number;
}

/** Finds the mover's best move. */
export function think(board: Board, budget: Budget, preparation: Preparation = {}): Thought {
  const meter = new Meter(budget);
  const table = preparation.table ?? tableFor(budget);
  const moves = preparation.moves ?? sensibleMoves(board);
  let best = { move: cellOf(moves[0] ?? NO_CELL), score: 0, depth: 0 };
  if (!best.move) return { ...best, nodes: 0 };
  if (board.count(board.mover, FIVE) > 0) return { ...best, score: WIN - 1, nodes: 0 };
  const search = new Search(board, table, meter);

  meter.allow(FOURS_SHARE);
  const win = search.fours.solve(Math.min(tableBits(budget), 16));
  best.score = evaluate(board);
  if (win) best = { move: search.fours.firstMove, score: WIN - win, depth: 0 };
  meter.allow(1);

  const root = new Root(search, moves);
  let lastDepth = MAX_DEPTH;
  for (let depth = 1; depth <= lastDepth && !meter.exhausted; depth++) {
    const score = root.deepen(depth, best.score);
    // A later round may prune away a win that is already proven.
    const keep = best.score > 0 && isProven(best.score) && score <= best.score;
    if (!keep) best = { ...best, move: root.best, score };
    if (!meter.exhausted) best.depth = depth;
    if (Math.abs(best.score) >= WIN - Math.max(preparation.enough ?? 0, 4)) break;
    lastDepth = isProven(best.score) ? Math.min(lastDepth, depth + ROUNDS_AFTER_PROOF) : MAX_DEPTH;
  }
  return { ...best, nodes: meter.nodes };
}

/** The same when only the move is wanted, so that a forced one takes no time. */
export function bestPoint(board: Board, budget: Budget, table?: Transpositions): Cell {
  const moves = sensibleMoves(board);
  return moves.length > 1
    ? think(board, budget, { moves, table }).move
    : cellOf(moves[0] ?? NO_CELL);
}
