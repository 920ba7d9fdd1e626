import {
  BLACK,
  type Cell,
  EMPTY,
  emptyGrid,
  type Grid,
  MAX_SIZE,
  MIN_SIZE,
  type Stone,
  USUAL_SIZE,
} from '../grid.ts';
import { PASS, pointName, readPoint } from '../points.ts';
import {
  colourAt,
  endingOf,
  findWinningLine,
  gridOf,
  type Position,
  type Rule,
  stoneAt,
} from '../position.ts';
import { foulAt } from '../renju.ts';
import type { Problem } from './problems.ts';
import {
  type Assumptions,
  type GameRecord,
  oneLine,
  type RawGame,
  type RawMove,
} from './record.ts';

interface Replay {
  readonly size: number;
  readonly rule: Rule;
  readonly moves: string[];
  given: number;
  winner: GameRecord['winner'];
}

/** Plays a raw game out under the rules, as far as it is legal. */
export function judge(raw: RawGame, assumed: Assumptions): GameRecord {
  const size = raw.size ?? assumed.size ?? USUAL_SIZE;
  const passes = raw.moves.some(({ move }) => move === PASS);
  const rule = assumed.rule ?? raw.rule ?? (passes ? 'renju' : 'freestyle');
  const playable = size >= MIN_SIZE && size <= MAX_SIZE;
  const game: Replay = {
    size: playable ? size : USUAL_SIZE,
    rule,
    moves: [],
    given: 0,
    winner: null,
  };
  const found: Problem | undefined = playable
    ? (replay(game, raw) ?? raw.problem ?? raw.damage)
    : { code: 'bad-size' };

  const { comments, offers = [], ...notes } = raw.notes;
  const kept = Object.entries(comments ?? {})
    .map(([played, comment]) => [game.given + Number(played), comment] as const)
    .filter(([ply]) => ply <= game.moves.length);
  const offered = offers.flatMap((offer) => {
    const cell = readPoint(offer, game.size);
    return typeof cell === 'number' ? pointName(cell, game.size) : [];
  });
  return {
    ...game,
    ...notes,
    ...(offered.length > 0 && { offers: offered }),
    ...(raw.variations && { variations: raw.variations }),
    ...(kept.length > 0 && { comments: Object.fromEntries(kept) }),
    ...(found && { problem: shortened(found) }),
  };
}

function replay(game: Replay, { setup, moves }: RawGame): Problem | undefined {
  if (setup.length + moves.length === 0) return;
  const grid = emptyGrid(game.size);
  for (const entry of setup) {
    const code = put(game, grid, entry, false);
    if (code) return { code, line: entry.line, text: entry.text ?? entry.move };
    game.given = game.moves.length;
  }
  game.winner = winnerOf(game, grid);

  for (const [index, entry] of moves.entries()) {
    const code = game.winner ? 'game-over' : put(game, grid, entry, true);
    if (code) return { code, line: entry.line, move: index + 1, text: entry.text ?? entry.move };
    game.winner = winnerOf(game, grid);
  }
}

/** Who has won by the last move or, before any, by the stones that were set up. */
export function winnerOf(position: Position, grid = gridOf(position)): GameRecord['winner'] {
  const { size, rule, moves, given } = position;
  if (moves.length > given) {
    const ending = endingOf(position, grid);
    return ending && (ending === 'five' ? colourAt(moves.length - 1) : 'draw');
  }
  const [won] = (given > 0 && findWinningLine(grid, size, rule)) || [];
  return won ? (grid[won] === BLACK ? 'black' : 'white') : null;
}

/** Adds a move or a set-up stone, or says why not. Only what is `played` can be a foul. */
function put(game: Replay, grid: Grid, { move }: RawMove, played: boolean): Problem['code'] | null {
  const cell = cellOfMove(move, game.size);
  if (typeof cell === 'string') return cell;
  if (cell !== null && grid[cell] !== EMPTY) return 'occupied';
  const stone = stoneAt(game.moves.length);
  const foul = played && breachOf(game.rule, grid, cell, stone);
  if (foul) return foul;
  if (cell !== null) grid[cell] = stone;
  // Among set-up stones, two passes in a row change nothing.
  if (cell === null && !played && game.moves.at(-1) === PASS) game.moves.pop();
  else game.moves.push(cell === null ? PASS : pointName(cell, game.size));
  return null;
}

/** What the rule has against a stone on an empty point, or with a null `cell` against a pass. */
export function breachOf(
  rule: Rule,
  grid: Grid,
  cell: Cell | null,
  stone: Stone,
): Problem['code'] | null {
  if (rule !== 'renju') return cell === null ? 'no-pass' : null;
  return cell !== null && stone === BLACK ? foulAt(grid, cell) : null;
}

/** Null for a pass, or else why a move names no point of the board. */
export function cellOfMove(move: string, size: number): Cell | null | 'off-board' | 'not-a-move' {
  const cell = move === PASS ? null : readPoint(move, size);
  return cell === 'not-a-point' ? 'not-a-move' : cell;
}

/** A problem whose quotation is fit to be shown. */
export function shortened(problem: Problem): Problem {
  return problem.text ? { ...problem, text: oneLine(problem.text, 30) } : problem;
}
