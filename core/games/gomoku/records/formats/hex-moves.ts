import { USUAL_SIZE } from '../../grid.ts';
import { MAX_MOVES, type RawMove } from '../record.ts';
import { pointAt } from '../tree/vertex.ts';

/**
 * Reads moves on a renju board that are two hex digits each: the column and the row. `coordinates`
 * converts those to count from 0 at the top left.
 */
export function hexMoves(
  digits: string,
  line: number,
  coordinates: (column: number, row: number) => [x: number, y: number],
): RawMove[] {
  return (digits.slice(0, 2 * MAX_MOVES).match(/..?/g) ?? []).map((text) => {
    if (!/^[\da-f]{2}$/i.test(text)) return { move: '?', line, text };
    const byte = Number.parseInt(text, 16);
    return { move: pointAt(...coordinates(byte >> 4, byte & 15), USUAL_SIZE), line, text };
  });
}
