import { type Cell, EMPTY } from '../grid.ts';
import { findWinningLine, stoneAt } from '../position.ts';
import { type Budget, Meter, shareOf } from './budget.ts';
import { sensibleMoves } from './candidates.ts';
import { evaluate, isProven, WIN, winChance } from './evaluation.ts';
import { type Candidate, cellOf } from './ordering.ts';
import { type Board, NO_CELL } from './position.ts';
import { Root } from './root.ts';
import { Search } from './search.ts';
import { after, boardOf, moveName, type Stones } from './setup.ts';
import { MAX_DEPTH, type Thought, tableFor, think } from './think.ts';
import { FIVE } from './threats.ts';
import { MISSING, type Transpositions } from './transpositions.ts';

/** Everything here is seen from the side to move. */
export interface Analysis {
  /** A point such as `h8`, `pass` if renju forbids every useful point, or null if there is no move. */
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
/** The rest of the time is kept for spelling out a proven line. */
const SEARCH_SHARE = 0.85;
/** The most that a move of such a line may cost. The winner's needs a proof, the loser's none. */
const WINNER_NODES = 50_000;
const LOSER_NODES = 1000;

/** The line that the search expects, as far as its table remembers. */
function expectedLine(board: Board, table: Transpositions, first: Cell): string[] {
  const line: string[] = [];
  for (let move = first; board.grid[move] === EMPTY && line.length < MAX_LINE;) {
    if (board.isForbidden(board.mover, move)) break;
    line.push(moveName(move, board.size));
    if (board.threat(board.mover, move) === FIVE) break;
    board.play(move);
    const entry = table.find(board.hash, board.check);
    move = board.find(board.mover ^ 1, FIVE) || (entry === MISSING ? NO_CELL : table.move(entry));
  }
  return line;
}

/** Plays a proven result out to its five, because the search stops where the rest is plain. */
function provenLine(
  start: Stones,
  table: Transpositions,
  first: Thought,
  rest: () => Budget,
): string[] {
  let stones = after(start, moveName(first.move, start.size));
  for (let left = WIN - Math.abs(first.score) - 1; left > 0; left--) {
    const winning = left % 2 === 1;
    const budget = { ...rest(), nodes: winning ? WINNER_NODES : LOSER_NODES };
    const { move, score } = think(boardOf(stones), budget, { table, enough: left });
    if (isProven(score)) left = WIN - Math.abs(score);
    else if (winning) break;
    stones = after(stones, moveName(move, stones.size));
  }
  return stones.moves.slice(start.moves.length);
}

/** Gives, whenever it is asked, the time that is then left of a budget that starts now. */
function countDown({ time }: Budget): () => Budget {
  if (!time) return () => ({});
  const endMs = time.now() + time.limitMs;
  return () => ({ time: { now: time.now, limitMs: endMs - time.now() } });
}

function verdictOf(score: number): Pick<Analysis, 'score' | 'winChance' | 'mateIn'> {
  const mateIn = isProven(score) ? Math.sign(score) * WIN - score : null;
  return { score, winChance: winChance(score), mateIn };
}

function withoutMove(score: number): Analysis {
  return { ...verdictOf(score), move: null, line: [], depth: 0, nodes: 0 };
}

/** Like `think`, but never with another move than these, not even to win by fours. */
function thinkAmong(
  board: Board,
  moves: readonly Candidate[],
  budget: Budget,
  table: Transpositions,
): Thought {
  const meter = new Meter(budget);
  const root = new Root(new Search(board, table, meter), moves);
  let [score, depth] = [evaluate(board), 0];
  meter.allow(1);
  while (depth < MAX_DEPTH && !meter.exhausted && !isProven(score)) {
    score = root.deepen(++depth, score);
  }
  return { move: root.best, score, depth, nodes: meter.nodes };
}

/**
 * Judges a position for the colour that places the next stone. With moves in `except` it judges the
 * best of the others, and so gives the second best or the third.
 */
export function analyse(stones: Stones, budget: Budget, except: readonly string[] = []): Analysis {
  const rest = countDown(budget);
  const board = boardOf(stones);
  const [end] = findWinningLine(board.grid, stones.size, stones.rule) ?? [];
  if (end !== undefined || !board.grid.includes(EMPTY)) {
    const won = end !== undefined && board.grid[end] === stoneAt(stones.moves.length);
    const score = end === undefined ? 0 : won ? WIN : -WIN;
    return withoutMove(score);
  }
  const table = tableFor(budget);
  const share = { ...shareOf(budget, SEARCH_SHARE), nodes: budget.nodes };
  const others = sensibleMoves(board).filter(
    (move) => !except.includes(moveName(cellOf(move), stones.size)),
  );
  if (except.length > 0 && others.length === 0) return withoutMove(-WIN);
  const thought =
    except.length > 0 ? thinkAmong(board, others, share, table) : think(board, share, { table });
  const { move, score, depth, nodes } = thought;
  const line = isProven(score)
    ? provenLine(stones, table, thought, rest)
    : expectedLine(board, table, move);
  return { ...verdictOf(score), move: moveName(move, stones.size), line, depth, nodes };
}
