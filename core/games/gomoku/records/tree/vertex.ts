import { type Cell, xOf, yOf } from '../../grid.ts';
import { cellNamed, cellWithin, columnName, PASS, pointName } from '../../points.ts';
import type { Colour } from '../../position.ts';
import type { Properties } from './node.ts';

const LETTER_A = 97;
const VERTEX = /^[a-z]{2}$/;
/** RenLib knows no other pass. On a board of 20 lines it is a point. */
const OLD_PASS = 'tt';

export const RESIGN = 'resign';
export const MOVE_PROPERTY = { black: 'B', white: 'W' } as const;

/** A point as SGF spells it: the column and the row as letters, from `aa` at the top left. */
export function vertexAt(cell: Cell): string {
  return columnName(xOf(cell)) + columnName(yOf(cell));
}

export function vertexOf(point: string, size: number): string {
  return vertexAt(cellNamed(point, size));
}

export function coordinatesOf(vertex: string): [x: number, y: number] {
  return [vertex.charCodeAt(0) - LETTER_A, vertex.charCodeAt(1) - LETTER_A];
}

/** Null for what is no point of this board. */
export function pointOfVertex(vertex: string, size: number): string | null {
  const text = vertex.trim().toLowerCase();
  const cell = VERTEX.test(text) ? cellWithin(...coordinatesOf(text), size) : null;
  return cell === null ? null : pointName(cell, size);
}

/** Coordinates from 0 as `h8` or, if they are off the board, in a form that is refused as such. */
export function pointAt(x: number, y: number, size: number): string {
  const cell = cellWithin(x, y, size);
  return cell === null ? '0,0' : pointName(cell, size);
}

/** The node for a move such as `h8` or `pass`. */
export function moveProperties(colour: Colour, move: string, size: number): Properties {
  const pass = size < 20 ? OLD_PASS : '';
  return { [MOVE_PROPERTY[colour]]: [move === PASS ? pass : vertexOf(move, size)] };
}

export interface Move {
  readonly colour: Colour;
  /** A point, `pass` or `resign`. What is none of these is `?`. */
  readonly move: string;
  /** As the node has it. */
  readonly value: string;
}

/** A node has one move or none, unless whoever typed it left out semicolons. */
export function movesIn(properties: Properties, size: number): Move[] {
  const moves: Move[] = [];
  for (const name in properties) {
    if (name !== 'B' && name !== 'W') continue;
    for (const value of properties[name] ?? []) {
      moves.push({ colour: name === 'B' ? 'black' : 'white', move: readMove(value, size), value });
    }
  }
  return moves;
}

function readMove(value: string, size: number): string {
  const text = VERTEX.test(value) ? value : value.normalize('NFKC').trim().toLowerCase();
  if (text === '' || text === PASS || (text === OLD_PASS && size < 20)) return PASS;
  if (VERTEX.test(text)) return pointAt(...coordinatesOf(text), size);
  return text === RESIGN ? RESIGN : '?';
}
