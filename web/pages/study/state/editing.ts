import { computed } from '@preact/signals';
import { type Mark, toggleMark } from '../../../../core/games/gomoku/markup.ts';
import { type Colour, colourAt } from '../../../../core/games/gomoku/position.ts';
import type { Problem } from '../../../../core/games/gomoku/records/problems.ts';
import { nextStep, type Step, stonesOf } from '../../../../core/games/gomoku/records/steps.ts';
import { markChanges, marksIn } from '../../../../core/games/gomoku/records/tree/marks.ts';
import type { Properties } from '../../../../core/games/gomoku/records/tree/node.ts';
import {
  MOVE_PROPERTY,
  moveProperties,
  movesIn,
  RESIGN,
  vertexOf,
} from '../../../../core/games/gomoku/records/tree/vertex.ts';
import { change } from './history.ts';
import { goTo, goToDepth, line, path, step } from './session.ts';

export const marks = computed(() => marksIn(step.value.node.properties, step.value.position.size));

/** The step that a move would be from `from`, whether or not it is legal. */
export function stepAfter(from: Step, move: string): Step {
  const { moves, size } = from.position;
  const properties = moveProperties(colourAt(moves.length), move, size);
  // Without a result, since a last pass beside one would be taken for a resignation.
  return nextStep({ ...from, result: undefined }, { properties, children: [] });
}

/** Which of a step's variations begins with this move, or -1. */
export function indexOfMove({ node, position }: Step, move: string): number {
  return node.children.findIndex(({ properties }) =>
    movesIn(properties, position.size).some((each) => each.move === move),
  );
}

/** Follows a move that the tree has, or adds it as a variation. Returns why it may not be played. */
export function play(move: string): Problem['code'] | undefined {
  if (step.value.played?.move === RESIGN) goToDepth(path.value.length - 1);
  const known = indexOfMove(step.value, move);
  const tried = stepAfter(step.value, move);
  if (known >= 0) goTo([...path.value, known]);
  else if (tried.fault) return tried.fault;
  else change({ type: 'add', path: path.value, line: [tried.node.properties] });
}

export function setMarks(wanted: readonly Mark[]): void {
  const { node, position } = step.value;
  const properties = markChanges(node.properties, wanted, position.size);
  change({ type: 'set', path: path.value, properties });
}

export function toggle(mark: Mark): void {
  setMarks(toggleMark(marks.value, mark));
}

/** Sets a property of the node that is shown, or with `onGame` of the root, as it is typed. */
export function setText(name: string, text: string, onGame = false): void {
  const properties = { [name]: text ? [text] : [] };
  change({ type: 'set', path: onGame ? [] : path.value, properties }, name);
}

/** SGF keeps set-up stones and moves apart, so after a move they get a node of their own. */
function setUp(properties: Properties): void {
  const given = Object.entries(properties).filter(([, values]) => values.length > 0);
  if (!step.value.played) change({ type: 'set', path: path.value, properties });
  else change({ type: 'add', path: path.value, line: [Object.fromEntries(given)] });
}

/** Puts a stone on a point without a move, or takes it off if it is there. */
export function toggleStone(point: string, colour: Colour): void {
  const { position, played } = step.value;
  const previous = played ? step.value : line.value.steps[path.value.length - 1];
  const before = previous ? stonesOf(previous.position) : new Map<string, Colour>();
  const after = stonesOf(position);
  if (after.get(point) === colour) after.delete(point);
  else after.set(point, colour);
  const changedTo = (wanted: Colour | undefined): string[] =>
    [...new Set([...before.keys(), ...after.keys()])]
      .filter((each) => after.get(each) === wanted && before.get(each) !== wanted)
      .map((each) => vertexOf(each, position.size));
  setUp({ AB: changedTo('black'), AW: changedTo('white'), AE: changedTo(undefined) });
}

export function switchTurn(): void {
  setUp({ PL: [MOVE_PROPERTY[colourAt(step.value.position.moves.length + 1)]] });
}

export function removeMove(): void {
  if (path.value.length > 0) change({ type: 'remove', path: path.value });
}
