import { BLACK, EMPTY, emptyGrid, type Grid, MAX_SIZE, MIN_SIZE, USUAL_SIZE } from '../grid.ts';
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

  const { comments, ...notes } = draft.notes;
  const kept = Object.entries(comments ?? {})
    .map(([played, comment]) => [game.given + Number(played), comment] as const)
    .filter(([ply]) => ply <= game.moves.length);
  return {
    ...game,
    ...notes,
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
  if (move === PASS) {
    if (played && game.rule !== 'renju') return 'no-pass';
    // Among set-up stones, two passes in a row change nothing.
    if (!played && game.moves.at(-1) === PASS) game.moves.pop();
    else game.moves.push(PASS);
    return null;
  }
  const cell = readPoint(move, game.size);
  if (typeof cell === 'string') return cell === 'off-board' ? cell : 'not-a-move';
  if (grid[cell] !== EMPTY) return 'occupied';
  const stone = stoneAt(game.moves.length);
  const foul = played && game.rule === 'renju' && stone === BLACK && foulAt(grid, cell);
  if (foul) return foul;
  grid[cell] = stone;
  game.moves.push(pointName(cell, game.size));
  return null;
}
