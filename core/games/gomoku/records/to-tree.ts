import { cellNamed } from '../points.ts';
import { colourAt, setupOf } from '../position.ts';
import { NOTE_PROPERTIES, type Writable } from './record.ts';
import { chain, changed, type GameNode } from './tree/node.ts';
import { MOVE_PROPERTY, moveProperties, vertexOf } from './tree/vertex.ts';

/** A game of one line as a tree. */
export function treeOf(game: Writable): GameNode {
  const { size, rule, moves, given, comments = {}, offers = [] } = game;
  const vertices = (points: readonly string[]): string[] =>
    points.map((point) => vertexOf(cellNamed(point, size)));
  const text = (value: string | undefined): string[] => (value ? [value] : []);

  const notes = Object.entries(NOTE_PROPERTIES).map(([name, key]) => [name, text(game[key])]);
  const root = changed(
    { SZ: [String(size)], RU: [rule] },
    {
      ...Object.fromEntries(notes),
      '5A': vertices(offers),
      AB: vertices(setupOf(game, 'black')),
      AW: vertices(setupOf(game, 'white')),
      PL: given > 0 ? [MOVE_PROPERTY[colourAt(given)]] : [],
      C: text(comments[given]),
    },
  );
  const line = moves.slice(given).map((move, index) => {
    const ply = given + index;
    return changed(moveProperties(colourAt(ply), move, size), { C: text(comments[ply + 1]) });
  });
  return chain([root, ...line]);
}
