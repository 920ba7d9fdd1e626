import { BLACK, type Cell, cellsOf, EMPTY, type Grid, runFrom, STEPS, type Stone } from './grid.ts';
import { gridOf, isWinningLength, type Position, type Rule, stoneAt } from './position.ts';
import { foulAt } from './renju.ts';

/** A stone on `cell` would complete the line between `ends`: as a five, or as a straight four. */
export interface Threat {
  readonly kind: 'four' | 'three';
  readonly cell: Cell;
  readonly ends: readonly [Cell, Cell];
}

/** What the side to move has to answer: the other side's fours or, failing those, its open threes. */
export function threatsAgainstMover(position: Position): Threat[] {
  const grid = gridOf(position);
  const stone = stoneAt(position.moves.length + 1);
  const threats = cellsOf(position.size)
    .filter((cell) => grid[cell] === EMPTY)
    .flatMap((cell) =>
      STEPS.flatMap((step) => threatAt(grid, cell, step, stone, position.rule) ?? []),
    );
  const fours = threats.filter(({ kind }) => kind === 'four');
  return fours.length > 0 ? fours : threats;
}

function threatAt(grid: Grid, cell: Cell, step: number, stone: Stone, rule: Rule): Threat | null {
  const first = cell - runFrom(grid, cell, -step, stone) * step;
  const last = cell + runFrom(grid, cell, step, stone) * step;
  const length = (last - first) / step + 1;
  const ends = [first, last] as const;
  if (isWinningLength(length, stone, rule)) return { kind: 'four', cell, ends };

  const wins = (end: Cell, onward: number): boolean =>
    grid[end + onward] === EMPTY &&
    isWinningLength(5 + runFrom(grid, end + onward, onward, stone), stone, rule);
  if (length !== 4 || !wins(first, -step) || !wins(last, step)) return null;
  return rule === 'renju' && stone === BLACK && foulAt(grid, cell)
    ? null
    : { kind: 'three', cell, ends };
}
