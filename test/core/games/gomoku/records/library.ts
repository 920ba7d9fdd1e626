import { xOf, yOf } from '../../../../../core/games/gomoku/grid.ts';
import { cellNamed } from '../../../../../core/games/gomoku/points.ts';

export const HEADER = Buffer.from(`\xffRenLib\xff\x03\x04${'\xff'.repeat(10)}`, 'latin1');

/** A node of a RenLib library, for `library`. `move` is a point, or null for no stone. */
export const node = (move, extras = {}, ...children) => ({ move, ...extras, children });

/** Nodes that follow each other, with `last` below the last of them. */
export const line = (moves, ...last) =>
  moves.split(' ').reduceRight((below, move) => [{ move, children: below }], last)[0];

function text(content) {
  const bytes = [...Buffer.from(content), 0];
  return bytes.length % 2 === 0 ? bytes : [...bytes, 0];
}

function write(nodes) {
  return nodes.flatMap(({ move, comment, label, flags = 0, children }, index) => {
    const cell = move && cellNamed(move, 15);
    return [
      move ? 16 * yOf(cell) + xOf(cell) + 1 : 0,
      flags |
        (index < nodes.length - 1 ? 0x80 : 0) |
        (children.length === 0 ? 0x40 : 0) |
        (comment && !(flags & 0x20) ? 0x08 : 0) |
        (label ? 0x01 : 0),
      ...(label ? [0, 1] : []),
      ...(comment ? text(comment) : []),
      ...(label ? text(label) : []),
      ...write(children),
    ];
  });
}

export const library = (...nodes) => Buffer.concat([HEADER, Buffer.from(write(nodes))]);
