/// <reference path="./sabaki-sgf.d.ts" />
import { escapeString, stringifyVertex } from '@sabaki/sgf/src/helper.js';
import { xOf, yOf } from '../grid.ts';
import { cellNamed, PASS } from '../points.ts';
import { colourAt, setupOf } from '../position.ts';
import type { Writable } from './record.ts';

/** The SGF properties that hold a game's notes. */
export const NOTES = { GN: 'title', PB: 'black', PW: 'white', RE: 'result' } as const;

export function writeSgf(game: Writable): string {
  const { size, rule, moves, given } = game;
  const property = (name: string, ...values: (string | undefined)[]): string =>
    values[0] ? name + values.map((value = '') => bracketed(value)).join('') : '';
  const vertex = (move: string): string => {
    const cell = cellNamed(move, size);
    return move === PASS ? '' : stringifyVertex([xOf(cell), yOf(cell)]);
  };
  const letter = (ply: number): string => (colourAt(ply) === 'black' ? 'B' : 'W');

  const root = [
    `;FF[4]GM[4]CA[UTF-8]SZ[${size}]RU[${rule}]`,
    ...Object.entries(NOTES).map(([name, key]) => property(name, game[key])),
    property('AB', ...setupOf(game, 'black').map(vertex)),
    property('AW', ...setupOf(game, 'white').map(vertex)),
    given > 0 ? property('PL', letter(given)) : '',
    property('C', game.comments?.[given]),
  ];
  const nodes = moves.slice(given).map((move, index) => {
    const ply = given + index;
    return `;${letter(ply)}[${vertex(move)}]${property('C', game.comments?.[ply + 1])}`;
  });
  return `(${root.join('')}\n${nodes.join('')})\n`;
}

/** A character that was lost in decoding becomes `?`, so that no reader joins it to an escape. */
function bracketed(value: string): string {
  return `[${escapeString(value.replaceAll('\uFFFD', '?'))}]`;
}
