import { PASS, pointName } from '../points.ts';
import { colourAt, setupOf } from '../position.ts';
import { ruleIn, sizeIn } from './from-tree.ts';
import { cellOfMove, judge, shortened } from './judge.ts';
import type { Problem } from './problems.ts';
import {
  type Assumptions,
  type GameRecord,
  NOTE_PROPERTIES,
  type RawGame,
  type Writable,
} from './record.ts';
import { chain, changed, type GameNode, type Properties } from './tree/node.ts';
import { MOVE_PROPERTY, moveProperties, vertexOf } from './tree/vertex.ts';

/** A game of one line as a tree. */
export function treeOf(game: Writable): GameNode {
  const { size, rule, moves, given, comments = {}, offers = [], openingStones } = game;
  const vertices = (points: readonly string[]): string[] =>
    points.map((point) => vertexOf(point, size));
  const text = (value: string | undefined): string[] => (value ? [value] : []);

  const notes = Object.entries(NOTE_PROPERTIES).map(([name, key]) => [name, text(game[key])]);
  const root = changed(
    { SZ: [String(size)], RU: [rule] },
    {
      ...Object.fromEntries(notes),
      '5A': vertices(offers),
      XO: openingStones ? [String(openingStones)] : [],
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

/** The properties that describe a file, a game or its starting position. */
const OF_THE_GAME =
  /^(?:A[BEWNP]|[BW][RT]|C[AP]|DT|EV|FF|G[CMN]|HA|KM|O[NT]|P[BCLW]|R[EOU]|S[OTZ]|TM|US|XO)$/;

/** A first move that shares the root could not be stepped back from, varied or deleted. */
function withoutMoveInRoot(root: GameNode): GameNode {
  if (!root.properties.B && !root.properties.W) return root;
  const part = (isOfTheGame: boolean): Properties =>
    Object.fromEntries(
      Object.entries(root.properties).filter(([name]) => OF_THE_GAME.test(name) === isOfTheGame),
    );
  const first = { properties: part(false), children: root.children };
  return { properties: part(true), children: [first] };
}

export interface OpenedGame {
  /** It states the size, and the rule unless that is freestyle. */
  readonly root: GameNode;
  /** The main line, as far as it is legal. */
  readonly record: GameRecord;
  /** Why the tree lacks some of the record, if it does. */
  readonly loss: Problem | undefined;
}

/** All that a reader found, as a tree. Moves that the rule forbids stay, for another rule's sake. */
export function openGame(raw: RawGame, assumed: Assumptions): OpenedGame {
  const record = judge(raw, assumed);
  const { size, rule, given, problem } = record;
  if (raw.tree && problem?.code !== 'bad-size') {
    const { properties, children } = withoutMoveInRoot(raw.tree);
    const settings = {
      ...(sizeIn(properties) !== size && { SZ: [String(size)] }),
      ...((ruleIn(properties) ?? 'freestyle') !== rule && { RU: [rule] }),
    };
    const loss =
      (raw.damage && shortened(raw.damage)) ??
      (problem?.code === 'unknown-rule' ? problem : undefined);
    return { root: { properties: changed(properties, settings), children }, record, loss };
  }
  // Without a move's number, the fault is the board's or a set-up stone's, or comes after the moves.
  if (problem?.move === undefined) return { root: treeOf(record), record, loss: problem };

  const moves = [...record.moves];
  let loss = raw.problem;
  for (const { move, line, text = move } of raw.moves.slice(moves.length - given)) {
    const cell = cellOfMove(move, size);
    if (typeof cell === 'string') {
      loss = { code: cell, line, move: moves.length - given + 1, text };
      break;
    }
    moves.push(cell === null ? PASS : pointName(cell, size));
  }
  const comments = Object.entries(raw.notes.comments ?? {}).map(([played, text]) => [
    given + Number(played),
    text,
  ]);
  const root = treeOf({ ...record, moves, comments: Object.fromEntries(comments) });
  return { root, record, loss: loss && shortened(loss) };
}
