import { type Cell, STRIDE } from '../grid.ts';

/**
 * Every line of the grid fits one 32-bit word. Direction 0 runs along the rows, 1 down the
 * columns, 2 down to the right and 3 up to the right.
 */
export const DIRECTIONS = 4;
export const LINE_COUNT = 6 * STRIDE;

export function rowOf(cell: Cell): number {
  return cell >> 5;
}

function columnOf(cell: Cell): number {
  return cell & 31;
}

/** The rows come first, so a row's line is its own number. */
export function lineOf(cell: Cell, direction: number): number {
  if (direction === 0) return rowOf(cell);
  if (direction === 1) return STRIDE + columnOf(cell);
  if (direction === 2) return 3 * STRIDE + columnOf(cell) - rowOf(cell);
  return 4 * STRIDE + columnOf(cell) + rowOf(cell);
}

export function bitOf(cell: Cell, direction: number): number {
  return direction === 1 ? rowOf(cell) : columnOf(cell);
}

/** From a cell to that of the next higher bit. */
export function stepOf(direction: number): number {
  if (direction === 0) return 1;
  if (direction === 1) return STRIDE;
  return direction === 2 ? 1 + STRIDE : 1 - STRIDE;
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** Whether two points can belong to one five. */
export function areAligned(a: Cell, b: Cell): boolean {
  const across = Math.abs(columnOf(a) - columnOf(b));
  const down = Math.abs(rowOf(a) - rowOf(b));
  return across < 5 && down < 5 && (across === 0 || down === 0 || across === down);
}
