import { batch, computed, signal } from '@preact/signals';
import { newNonce } from '../../../../client/random.ts';
import {
  NOTE_PROPERTIES,
  oneLine,
  statedWinner,
  type Writable,
} from '../../../../core/games/gomoku/records/record.ts';
import { firstStep, nextStep, type Step } from '../../../../core/games/gomoku/records/steps.ts';
import type { Path } from '../../../../core/games/gomoku/records/tree/node.ts';
import { NO_SOURCE, type Source } from './source.ts';
import { gameOf, type Study } from './study.ts';

/** No game is longer, and a file of a million empty nodes must not stall the page. */
const MAX_STEPS_AHEAD = 1000;

export function newStudy(source: Source, name = ''): Study {
  return { id: newNonce(), name, source, changes: [], done: 0 };
}

export const study = signal(newStudy(NO_SOURCE));
export const gameIndex = signal(0);
export const game = computed(() => gameOf(study.value, gameIndex.value));
export const root = computed(() => game.value.root);

/** The variations that were chosen. Stepping back keeps them, so that stepping on returns there. */
export const route = signal<Path>([]);
const depth = signal(0);

/** The line that is shown: along the route, and on from there by the first variations. */
export const line = computed((): { readonly steps: readonly Step[]; readonly path: Path } => {
  let step = firstStep(root.value);
  const steps = [step];
  const path: number[] = [];
  while (path.length < route.value.length + MAX_STEPS_AHEAD) {
    const { children } = step.node;
    const index = Math.min(route.value[path.length] ?? 0, children.length - 1);
    const child = children[index];
    if (!child) break;
    step = nextStep(step, child);
    steps.push(step);
    path.push(index);
  }
  return { steps, path };
});

/** The way to the node that the board shows. */
export const path = computed((): Path => line.value.path.slice(0, depth.value));
export const step = computed(() => line.value.steps[path.value.length] as Step);

export function startsWith(whole: readonly unknown[], part: readonly unknown[]): boolean {
  return part.every((item, index) => item === whole[index]);
}

/** Moves along the line that is shown. */
export function goToDepth(wanted: number): void {
  depth.value = Math.max(0, Math.min(wanted, line.value.path.length));
}

/** Goes to a node, and to another line only if the node is not on this one. */
export function goTo(target: Path): void {
  batch(() => {
    if (!startsWith(line.value.path, target)) route.value = target;
    depth.value = target.length;
  });
}

export interface Cursor {
  readonly game: number;
  readonly route: Path;
  readonly depth: number;
}

export const cursor = computed(
  (): Cursor => ({ game: gameIndex.value, route: route.value, depth: path.value.length }),
);

export function cursorAt(game: number, target: Path): Cursor {
  return { game, route: target, depth: target.length };
}

export function show(shown: Study, at: Cursor): void {
  batch(() => {
    study.value = shown;
    gameIndex.value = at.game;
    route.value = at.route;
    depth.value = at.depth;
  });
}

/** Shows a library at its first choice of moves, and a game at its end or before its first fault. */
export function showGame(shown: Study, index: number): void {
  batch(() => {
    show(shown, cursorAt(index, []));
    const { steps } = line.value;
    const isLibrary = (game.value.record.variations ?? 0) > 100;
    const stop = steps.findIndex(
      ({ node }, at) => steps[at + 1]?.fault || (isLibrary && node.children.length > 1),
    );
    goToDepth(stop < 0 ? Infinity : stop);
  });
}

/** The steps that the board's stones lead on to, without any being added or removed out of turn. */
const onward = computed(() => {
  const { position } = step.value;
  const ahead = line.value.steps.slice(path.value.length);
  const end = ahead.findIndex(
    (each) =>
      each.position.given !== position.given || !startsWith(each.position.moves, position.moves),
  );
  return end < 0 ? ahead : ahead.slice(0, end);
});

export const notes = computed(() => {
  const { properties } = root.value;
  const texts = Object.entries(NOTE_PROPERTIES).map(([name, key]) => [
    key,
    oneLine(properties[name]?.[0] ?? ''),
  ]);
  return Object.fromEntries(texts) as Record<
    (typeof NOTE_PROPERTIES)[keyof typeof NOTE_PROPERTIES],
    string
  >;
});

/** The line that is shown as a game of its own. The result is that of the game, not of a variation. */
export const lineAsGame = computed((): Writable => {
  const { position } = onward.value.at(-1) ?? step.value;
  const { record } = game.value;
  const wasPlayed =
    record.result && !record.problem
      ? position.moves.join() === record.moves.join()
      : !line.value.path.some(Boolean);
  const { openingStones } = record;
  const result = wasPlayed ? notes.value.result : '';
  return { ...position, ...notes.value, result, ...(openingStones && { openingStones }) };
});

/** What a review of the line is about: its moves as far as they are legal, and who won. */
export const reviewed = computed((): { game: Writable; winner: Step['winner'] } => {
  const { steps } = line.value;
  const start = steps.findIndex(({ position }) => position.given === step.value.position.given);
  const run = steps.slice(start, path.value.length + onward.value.length);
  const fault = run.findIndex((each) => each.fault);
  const { position, winner } = run.at(fault < 0 ? -1 : Math.max(fault - 1, 0)) as Step;
  const whole = lineAsGame.value;
  return {
    game: { ...whole, ...position },
    winner: winner ?? (fault < 0 ? statedWinner(whole) : null),
  };
});

/** Goes to where the line that is shown has so many entries in its position's `moves`. */
export function goToCount(count: number): void {
  const { given } = step.value.position;
  const found = line.value.steps.findIndex(
    ({ position }) => position.given === given && position.moves.length >= count,
  );
  goToDepth(found < 0 ? Infinity : found);
}
