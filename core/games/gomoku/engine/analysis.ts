import { type Cell, EMPTY } from '../grid.ts';
import { findWinningLine, stoneAt } from '../position.ts';
import { type Budget, shareOf } from './budget.ts';
import { isProven, WIN, winChance } from './evaluation.ts';
import { type Board, NO_CELL } from './position.ts';
import { after, boardOf, moveName, type Stones } from './setup.ts';
import { type Thought, tableFor, think } from './think.ts';
import { FIVE } from './threats.ts';
import { MISSING, type Transpositions } from './transpositions.ts';

/** Everything here is seen from the side to move. */
export interface Analysis {
  /** A point such as `h8`, `pass` if renju forbids every useful point, or null after the end. */
  readonly move: string | null;
  /** 256 times the log odds of winning. A proven result is near 30,000 or -30,000. */
  readonly score: number;
  /** From 0 to 1. A draw counts as half. */
  readonly winChance: number;
  /** Plies up to and with the five, if one is forced: negative for a loss, 0 if it stands. */
  readonly mateIn: number | null;
  /** The expected moves, beginning with `move`. */
  readonly line: readonly string[];
  readonly depth: number;
  readonly nodes: number;
}

const MAX_LINE = 12;
/** The rest of a budget is kept for spelling out a proven line. */
const SEARCH_SHARE = 0.85;
/** A line is followed for this many nodes a move at least, however small the budget. */
const MIN_NODES_PER_MOVE = 1000;

/** The line that the search expects, as far as its table remembers. */
function expectedLine(board: Board, table: Transpositions, first: Cell): string[] {
  const line: string[] = [];
  for (let move = first; board.grid[move] === EMPTY && line.length < MAX_LINE; ) {
    if (board.isForbidden(board.mover, move)) break;
    line.push(moveName(move, board.size));
    if (board.threat(board.mover, move) === FIVE) break;
    board.play(move);
    const entry = table.find(board);
    move = board.find(board.mover ^ 1, FIVE) || (entry === MISSING ? NO_CELL : table.move(entry));
  }
  return line;
}

/** Plays a proven result out to its five, because the search stops where the rest is plain. */
function provenLine(
  start: Stones,
  table: Transpositions,
  first: Thought,
  budget: Budget,
): string[] {
  const plies = WIN - Math.abs(first.score);
  const share = shareOf(budget, (1 - SEARCH_SHARE) / plies);
  let stones = after(start, moveName(first.move, start.size));
  for (let left = plies - 1; left > 0; ) {
    const preparation = { table, enough: left };
    let thought = think(boardOf(stones), { nodes: MIN_NODES_PER_MOVE }, preparation);
    if (WIN - Math.abs(thought.score) > left) thought = think(boardOf(stones), share, preparation);
    // With an odd number of plies left it is the winner's turn. Only that move needs a proof.
    if (left % 2 === 1 && !isProven(thought.score)) break;
    stones = after(stones, moveName(thought.move, stones.size));
    left = (isProven(thought.score) ? WIN - Math.abs(thought.score) : left) - 1;
  }
  return stones.moves.slice(start.moves.length);
}

function verdictOf(score: number): Pick<Analysis, 'score' | 'winChance' | 'mateIn'> {
  const mateIn = isProven(score) ? Math.sign(score) * WIN - score : null;
  return { score, winChance: winChance(score), mateIn };
}

/** Judges a position for the colour that places the next stone. */
export function analyse(stones: Stones, budget: Budget): Analysis {
  const board = boardOf(stones);
  const [end] = findWinningLine(board.grid, stones.size, stones.rule) ?? [];
  if (end !== undefined || !board.grid.includes(EMPTY)) {
    const won = end !== undefined && board.grid[end] === stoneAt(stones.moves.length);
    const score = end === undefined ? 0 : won ? WIN : -WIN;
    return { ...verdictOf(score), move: null, line: [], depth: 0, nodes: 0 };
  }
  const table = tableFor(budget);
  const thought = think(board, shareOf(budget, SEARCH_SHARE), { table });
  const { move, score, depth, nodes } = thought;
  const line = isProven(score)
    ? provenLine(stones, table, thought, budget)
    : expectedLine(board, table, move);
  return { ...verdictOf(score), move: moveName(move, stones.size), line, depth, nodes };
}
