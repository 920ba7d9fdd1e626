import {
  BLACK,
  type Cell,
  cellsOf,
  EMPTY,
  emptyGrid,
  type Grid,
  lineLength,
  runFrom,
  STEPS,
  type Stone,
  WHITE,
} from './grid.ts';
import { cellNamed, PASS } from './points.ts';
import { type Foul, foulAt } from './renju.ts';

export const RULES = ['freestyle', 'standard', 'renju'] as const;
export type Rule = (typeof RULES)[number];

export type Colour = 'black' | 'white';

/** Stones on a board, without the people who play them. */
export interface Position {
  readonly size: number;
  readonly rule: Rule;
  /** Points such as `h8`, or `pass`. Black made the first, and the colours alternate. */
  readonly moves: readonly string[];
  /** How many of `moves` were set up, not played. There, passes only even out the colours. */
  readonly given: number;
}

/** The stone of the move with this index. */
export function stoneAt(ply: number): Stone {
  return ply % 2 === 0 ? BLACK : WHITE;
}

export function colourAt(ply: number): Colour {
  return ply % 2 === 0 ? 'black' : 'white';
}

export function gridOf({ size, moves }: Pick<Position, 'size' | 'moves'>): Grid {
  const grid = emptyGrid(size);
  moves.forEach((move, ply) => {
    if (move !== PASS) grid[cellNamed(move, size)] = stoneAt(ply);
  });
  return grid;
}

/** The points on which one colour's stones were set up. */
export function setupOf({ moves, given }: Position, colour: Colour): string[] {
  return moves.filter((move, ply) => ply < given && move !== PASS && colourAt(ply) === colour);
}

/** The stone that was played last, or null at the start and after a pass. */
export function lastStone({ size, moves, given }: Position): Cell | null {
  const last = moves.length > given ? moves.at(-1) : undefined;
  return last && last !== PASS ? cellNamed(last, size) : null;
}

/** Whether so many stones in a row win. */
export function isWinningLength(length: number, stone: Stone, rule: Rule): boolean {
  if (length <= 5) return length === 5;
  return rule === 'freestyle' || (rule === 'renju' && stone === WHITE);
}

/** The line with which such a stone on `cell` wins or would win, from end to end. */
export function winningLine(grid: Grid, cell: Cell, stone: Stone, rule: Rule): Cell[] | null {
  for (const step of STEPS) {
    const length = lineLength(grid, cell, step, stone);
    if (!isWinningLength(length, stone, rule)) continue;
    const first = cell - runFrom(grid, cell, -step, stone) * step;
    return Array.from({ length }, (_, index) => first + index * step);
  }
  return null;
}

/** A winning line anywhere on the board, for positions that were set up and not played. */
export function findWinningLine(grid: Grid, size: number, rule: Rule): Cell[] | null {
  for (const cell of cellsOf(size)) {
    const stone = grid[cell];
    const line = (stone === BLACK || stone === WHITE) && winningLine(grid, cell, stone, rule);
    if (line) return line;
  }
  return null;
}

/** The points that the side to move may not play, which only renju's Black has. */
export function forbiddenPoints(position: Position): Map<Cell, Foul> {
  const fouls = new Map<Cell, Foul>();
  if (position.rule !== 'renju' || stoneAt(position.moves.length) !== BLACK) return fouls;
  const grid = gridOf(position);
  for (const cell of cellsOf(position.size)) {
    const foul = grid[cell] === EMPTY && foulAt(grid, cell);
    if (foul) fouls.set(cell, foul);
  }
  return fouls;
}

/** How the last move ended the game, if it did. `grid` is the position's own. */
export function endingOf(position: Position, grid: Grid): 'five' | 'full-board' | 'passes' | null {
  const { size, rule, moves, given } = position;
  const ply = moves.length - 1;
  const last = moves[ply];
  if (last === undefined || ply < given) return null;
  if (last === PASS) return ply > given && moves[ply - 1] === PASS ? 'passes' : null;
  if (winningLine(grid, cellNamed(last, size), stoneAt(ply), rule)) return 'five';
  return grid.includes(EMPTY) ? null : 'full-board';
}
