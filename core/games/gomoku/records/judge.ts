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
import { colourAt, endingOf, findWinningLine, type Rule, stoneAt } from '../position.ts';
import { foulAt } from '../renju.ts';
import type { Problem } from './problems.ts';
import { type Assumptions, type Draft, type Entry, type GameRecord, oneLine } from './record.ts';

interface Replay {
  readonly size: number;
  readonly rule: Rule;
  readonly moves: string[];
  given: number;
  winner: GameRecord['winner'];
}

/** Plays a draft out under the rules, as far as it is legal. */
export function judge(draft: Draft, assumed: Assumptions): GameRecord {
  const size = draft.size ?? assumed.size ?? USUAL_SIZE;
  const passes = draft.moves.some(({ move }) => move === PASS);
  const rule = assumed.rule ?? draft.rule ?? (passes ? 'renju' : 'freestyle');
  const playable = size >= MIN_SIZE && size <= MAX_SIZE;
  const game: Replay = {
    size: playable ? size : USUAL_SIZE,
    rule,
    moves: [],
    given: 0,
    winner: null,
  };
  const found: Problem | undefined = playable
    ? (replay(game, draft) ?? draft.problem)
    : { code: 'bad-size' };

  const { comments, offers = [], ...notes } = draft.notes;
  const kept = Object.entries(comments ?? {})
    .map(([played, comment]) => [game.given + Number(played), comment] as const)
    .filter(([ply]) => ply <= game.moves.length);
  const offered = offers.flatMap((offer) => pointNamed(offer, game.size) ?? []);
  return {
    ...game,
    ...notes,
    ...(offered.length > 0 && { offers: offered }),
    ...(draft.variations && { variations: draft.variations }),
    ...(kept.length > 0 && { comments: Object.fromEntries(kept) }),
    ...(found && { problem: { ...found, ...(found.text && { text: oneLine(found.text, 30) }) } }),
  };
}

function replay(game: Replay, { setup, moves }: Draft): Problem | undefined {
  if (setup.length + moves.length === 0) return;
  const grid = emptyGrid(game.size);
  for (const entry of setup) {
    const code = put(game, grid, entry, false);
    if (code) return { code, line: entry.line, text: entry.text ?? entry.move };
    game.given = game.moves.length;
  }
  const [won] = (game.given > 0 && findWinningLine(grid, game.size, game.rule)) || [];
  if (won) game.winner = grid[won] === BLACK ? 'black' : 'white';

  for (const [index, entry] of moves.entries()) {
    const code = game.winner ? 'game-over' : put(game, grid, entry, true);
    if (code) return { code, line: entry.line, move: index + 1, text: entry.text ?? entry.move };
    const ending = endingOf(game, grid);
    if (ending) game.winner = ending === 'five' ? colourAt(game.moves.length - 1) : 'draw';
  }
}

/** Adds a move or a set-up stone, or says why not. Only what is `played` can be a foul. */
function put(game: Replay, grid: Grid, { move }: Entry, played: boolean): Problem['code'] | null {
  const cell = move === PASS ? null : readPoint(move, game.size);
  if (typeof cell === 'string') return cell === 'off-board' ? cell : 'not-a-move';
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

/** A point in its recorded spelling, or null if `text` names none on this board. */
export function pointNamed(text: string, size: number): string | null {
  const cell = readPoint(text, size);
  return typeof cell === 'number' ? pointName(cell, size) : null;
}
