import { type Cell, cellAt, xOf, yOf } from './grid.ts';

export const PASS = 'pass';

const LETTER_A = 97;
const DIGIT_0 = 48;

export function columnName(x: number): string {
  return String.fromCharCode(LETTER_A + x);
}

/** `h8`: columns from `a` at the left, `i` included, and row 1 at the bottom. */
export function pointName(cell: Cell, size: number): string {
  return columnName(xOf(cell)) + (size - yOf(cell));
}

/** The inverse of `pointName`, for names that are known to be on the board. */
export function cellNamed(name: string, size: number): Cell {
  // Without slicing, since every move runs this for each stone on the board.
  const digit = name.charCodeAt(1) - DIGIT_0;
  const row = name.length === 2 ? digit : 10 * digit + name.charCodeAt(2) - DIGIT_0;
  return cellAt(name.charCodeAt(0) - LETTER_A, size - row);
}

/** Null for coordinates, from 0 at the top left, that are off the board. */
export function cellWithin(x: number, y: number, size: number): Cell | null {
  return x >= 0 && x < size && y >= 0 && y < size ? cellAt(x, y) : null;
}

/** Reads `h8`, or `8,8`: the column and the row, from 1 at the top left. */
export function readPoint(text: string, size: number): Cell | 'off-board' | 'not-a-point' {
  const match = /^(?:([a-z]) ?|(\d+) ?, ?)(\d+)$/.exec(text);
  if (!match) return 'not-a-point';
  const [, letter, column, row] = match;
  const cell = letter
    ? cellWithin(letter.charCodeAt(0) - LETTER_A, size - Number(row), size)
    : cellWithin(Number(column) - 1, Number(row) - 1, size);
  return cell ?? 'off-board';
}
