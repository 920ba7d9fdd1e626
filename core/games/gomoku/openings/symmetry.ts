import { type Cell, cellAt, xOf, yOf } from '../grid.ts';
import { cellNamed, pointName } from '../points.ts';
import { gridOf, type Position, stoneAt } from '../position.ts';

/** The four turns and four reflections of a board, as three bits: mirror x, mirror y, transpose. */
const SYMMETRIES = [0, 1, 2, 3, 4, 5, 6, 7];

function imageOf(point: string, symmetry: number, size: number): Cell {
  const cell = cellNamed(point, size);
  const x = symmetry & 1 ? size - 1 - xOf(cell) : xOf(cell);
  const y = symmetry & 2 ? size - 1 - yOf(cell) : yOf(cell);
  return symmetry & 4 ? cellAt(y, x) : cellAt(x, y);
}

/**
 * Gives the points on which the next stone would make the same position as on `point`, turned or
 * reflected. `point` is one of them. For openings, in which nobody has passed.
 */
export function equivalentsIn(
  position: Pick<Position, 'size' | 'moves'>,
): (point: string) => string[] {
  const { size, moves } = position;
  const grid = gridOf(position);
  const kept = SYMMETRIES.filter((symmetry) =>
    moves.every((move, ply) => grid[imageOf(move, symmetry, size)] === stoneAt(ply)),
  );
  return (point) => kept.map((symmetry) => pointName(imageOf(point, symmetry, size), size));
}
