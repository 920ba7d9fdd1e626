import { type Cell, EMPTY } from '../grid.ts';
import { findWinningLine, stoneAt } from '../position.ts';
import type { Budget } from './budget.ts';
import { isProven, WIN, winChance } from './evaluation.ts';
import { type Board, NO_CELL } from './position.ts';
import { after, boardOf, moveName, type Stones } from './setup.ts';
import { tableFor, think } from './think.ts';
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
/** What each move may cost when a proven line is spelt out, on top of the budget. */
const NODES_PER_PROVEN_MOVE = 1500;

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
function provenLine(start: Stones, table: Transpositions, first: Cell, nodes: number): string[] {
  let stones = after(start, moveName(first, start.size));
  for (;;) {
    const board = boardOf(stones);
    let thought = think(board, { nodes: NODES_PER_PROVEN_MOVE }, { table });
    if (!isProven(thought.score)) thought = think(board, { nodes }, { table });
    if (!isProven(thought.score)) break;
    stones = after(stones, moveName(thought.move, stones.size));
    if (thought.score === WIN - 1) break;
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
  const { move, score, depth, nodes } = think(board, budget, { table });
  const line =
    isProven(score) && score < WIN - 1
      ? provenLine(stones, table, move, nodes)
      : expectedLine(board, table, move);
  return { ...verdictOf(score), move: moveName(move, stones.size), line, depth, nodes };
}
