import { xOf, yOf } from '../../core/games/gomoku/grid.ts';
import { cellNamed, cellWithin, pointName } from '../../core/games/gomoku/points.ts';

/** `h8` in the Gomocup protocol: `x,y`, from 0 at the top left. */
export function toCoordinates(point: string, size: number): string {
  const cell = cellNamed(point, size);
  return `${xOf(cell)},${yOf(cell)}`;
}

/** Null for text that names no point of the board. */
export function fromCoordinates(text: string, size: number): string | null {
  const match = /^\s*(\d+)\s*,\s*(\d+)\s*$/.exec(text);
  const cell = match && cellWithin(Number(match[1]), Number(match[2]), size);
  return cell === null ? null : pointName(cell, size);
}
