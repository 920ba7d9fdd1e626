// biome-ignore-all lint/style/noNonNullAssertion: indices into these fixed tables are in range.
import { BLACK, type Cell, cellAt, STRIDE, WHITE } from '../grid.ts';

/** 0 for Black and 1 for White, so that `side ^ 1` is the opponent. */
export type Side = number;

/** The opponent's stone in a grid. A wall has its bit too. */
export function blockerOf(side: Side): number {
  return side === 0 ? WHITE : BLACK;
}

/**
 * Every line of the grid fits one 32-bit word. Direction 0 runs along the rows, 1 down the
 * columns, 2 down to the right and 3 up to the right.
 */
export const DIRECTIONS = 4;
const LINE_COUNT = 6 * STRIDE;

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

/** The stones as bits. Each side has a word for each line, and walls count as stones of both. */
export class Lines {
  private readonly words = new Int32Array(2 * LINE_COUNT).fill(-1);

  constructor(size: number) {
    const last = size - 1;
    for (let at = 0; at < size; at++) {
      this.open(cellAt(0, at), 0, size);
      this.open(cellAt(at, 0), 1, size);
      this.open(cellAt(0, at), 2, size - at);
      this.open(cellAt(at, 0), 2, size - at);
      this.open(cellAt(0, at), 3, at + 1);
      this.open(cellAt(at, last), 3, size - at);
    }
  }

  word(side: Side, line: number): number {
    return this.words[2 * line + side]!;
  }

  stonesIn(row: number): number {
    return this.word(0, row) ^ this.word(1, row);
  }

  vacanciesIn(row: number): number {
    return ~(this.word(0, row) | this.word(1, row));
  }

  /** Puts a stone on, or takes it off. */
  flip(side: Side, cell: Cell): void {
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      this.words[2 * lineOf(cell, direction) + side]! ^= 1 << bitOf(cell, direction);
    }
  }

  /** Clears the walls from a line's points. */
  private open(first: Cell, direction: number, length: number): void {
    const line = lineOf(first, direction);
    this.words.fill(~(((1 << length) - 1) << bitOf(first, direction)), 2 * line, 2 * line + 2);
  }
}
