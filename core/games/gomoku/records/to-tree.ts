import { PASS } from '../points.ts';
import { colourAt, setupOf } from '../position.ts';
import { ruleIn, sizeIn } from './from-tree.ts';
import { judge, pointNamed } from './judge.ts';
import {
  type Assumptions,
  type Draft,
  type GameRecord,
  NOTE_PROPERTIES,
  type Writable,
} from './record.ts';
import { chain, changed, type GameNode } from './tree/node.ts';
import { MOVE_PROPERTY, moveProperties, vertexOf } from './tree/vertex.ts';

/** A game of one line as a tree. */
export function treeOf(game: Writable): GameNode {
  const { size, rule, moves, given, comments = {}, offers = [] } = game;
  const vertices = (points: readonly string[]): string[] =>
    points.map((point) => vertexOf(point, size));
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

export interface OpenedGame {
  /** Its root states the size, and the rule unless that is freestyle. */
  readonly root: GameNode;
  /** The main line, as far as it is legal. */
  readonly record: GameRecord;
}

/** All that a reader found, as a tree. Moves that the rule forbids stay, for another rule's sake. */
export function openGame(draft: Draft, assumed: Assumptions): OpenedGame {
  const record = judge(draft, assumed);
  const { size, rule, given } = record;
  const playable = record.problem?.code !== 'bad-size';
  if (draft.tree && playable) {
    const { properties, children } = draft.tree;
    const settings = {
      ...(sizeIn(properties) !== size && { SZ: [String(size)] }),
      ...((ruleIn(properties) ?? 'freestyle') !== rule && { RU: [rule] }),
    };
    return { root: { properties: changed(properties, settings), children }, record };
  }

  const moves = [...record.moves];
  const wasSetUp = playable && (record.problem?.move !== undefined || moves.length > given);
  for (const { move } of wasSetUp ? draft.moves.slice(moves.length - given) : []) {
    const point = move === PASS ? PASS : pointNamed(move, size);
    if (!point) break;
    moves.push(point);
  }
  const comments = Object.entries(draft.notes.comments ?? {}).map(([played, text]) => [
    given + Number(played),
    text,
  ]);
  return { root: treeOf({ ...record, moves, comments: Object.fromEntries(comments) }), record };
}
