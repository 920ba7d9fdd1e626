import { type Cell, xOf, yOf } from '../../grid.ts';
import { cellNamed, columnName, PASS } from '../../points.ts';
import type { Colour } from '../../position.ts';
import type { Properties } from './node.ts';

const LETTER_A = 97;
/** RenLib knows no other pass. On a board of 20 lines it is a point. */
const OLD_PASS = 'tt';

export const MOVE_PROPERTY = { black: 'B', white: 'W' } as const;

/** A point as SGF spells it: the column and the row as letters, from `aa` at the top left. */
export function vertexOf(cell: Cell): string {
  return columnName(xOf(cell)) + columnName(yOf(cell));
}

function coordinatesOf(vertex: string): [x: number, y: number] {
  return [vertex.charCodeAt(0) - LETTER_A, vertex.charCodeAt(1) - LETTER_A];
}

/** The node for a move such as `h8` or `pass`. */
export function moveProperties(colour: Colour, move: string, size: number): Properties {
  const pass = size < 20 ? OLD_PASS : '';
  return { [MOVE_PROPERTY[colour]]: [move === PASS ? pass : vertexOf(cellNamed(move, size))] };
}

const RESIGN = 'resign';

/** The value of `B` or `W` as `8,8`, `pass` or `resign`. What is none of these gives `?`. */
export function readMove(value: string, size: number): string {
  const text = value.normalize('NFKC').trim().toLowerCase();
  if (text === '' || text === PASS || (text === OLD_PASS && size < 20)) return PASS;
  if (text === RESIGN) return RESIGN;
  if (!/^[a-z]{2}$/.test(text)) return '?';
  const [x, y] = coordinatesOf(text);
  return `${x + 1},${y + 1}`;
}
