/**
 * The board as one flat array. Every size uses the same layout, with a margin of walls around it,
 * so that walking along a line is adding a step and never needs a bounds check.
 */
export type Grid = Uint8Array;

/** An index into a grid. */
export type Cell = number;

export const EMPTY = 0;
export const BLACK = 1;
export const WHITE = 2;
export const WALL = 3;
export type Stone = typeof BLACK | typeof WHITE;

export const MIN_SIZE = 8;
export const MAX_SIZE = 20;
export const USUAL_SIZE = 15;

const MARGIN = 5;
export const STRIDE = 32;
export const CELL_COUNT = STRIDE * STRIDE;

/** Along a row, down a column, and down both diagonals. */
export const STEPS: readonly number[] = [1, STRIDE, STRIDE + 1, STRIDE - 1];

/** `x` and `y` count from 0 at the top left. */
export function cellAt(x: number, y: number): Cell {
  return (y + MARGIN) * STRIDE + x + MARGIN;
}

export function xOf(cell: Cell): number {
  return (cell % STRIDE) - MARGIN;
}

export function yOf(cell: Cell): number {
  return Math.floor(cell / STRIDE) - MARGIN;
}

/** By size. Every move needs a grid, and copying one is much quicker than filling its rows. */
const EMPTY_GRIDS: Grid[] = [];

export function emptyGrid(size: number): Grid {
  EMPTY_GRIDS[size] ??= walledGrid(size);
  return EMPTY_GRIDS[size].slice();
}

function walledGrid(size: number): Grid {
  const grid = new Uint8Array(CELL_COUNT).fill(WALL);
  for (let y = 0; y < size; y++) grid.fill(EMPTY, cellAt(0, y), cellAt(size, y));
  return grid;
}

/** Every point of a board, in reading order. */
export function cellsOf(size: number): Cell[] {
  const cells: Cell[] = [];
  for (let y = 0; y < size; y++) for (let x = 0; x < size; x++) cells.push(cellAt(x, y));
  return cells;
}

/** How many such stones follow `cell` without a gap. What stands on `cell` does not matter. */
export function runFrom(grid: Grid, cell: Cell, step: number, stone: Stone): number {
  let count = 0;
  while (grid[cell + (count + 1) * step] === stone) count++;
  return count;
}

/** The length of the unbroken line that such a stone on `cell` is, or would be, part of. */
export function lineLength(grid: Grid, cell: Cell, step: number, stone: Stone): number {
  return runFrom(grid, cell, step, stone) + 1 + runFrom(grid, cell, -step, stone);
}
