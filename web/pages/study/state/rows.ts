import { firstStep, nextStep, type Step } from '../../../../core/games/gomoku/records/steps.ts';
import type { GameNode, Path } from '../../../../core/games/gomoku/records/tree/node.ts';

/** A tree with more nodes is shown with its variations closed, except those that were chosen. */
const MAX_OPEN_NODES = 500;
const MAX_ITEMS = 2500;
/** A board has no more points. */
const MAX_SIBLINGS = 400;

export interface Item {
  readonly step: Step;
  readonly path: Path;
  /** Whether its line goes on, but is not shown. */
  readonly isClosed: boolean;
}

/** Moves that follow each other or, with `areChoices`, the first moves of closed variations. */
export interface Row {
  /** How many variations deep it is. */
  readonly level: number;
  /** Whether a variation begins with it. */
  readonly isStart: boolean;
  readonly areChoices: boolean;
  readonly items: Item[];
}

interface Line {
  readonly step: Step;
  readonly path: Path;
  readonly level: number;
  /** Whether `step` is still to be listed, as the first move of a variation. */
  readonly isStart: boolean;
  readonly isChosen: boolean;
}

export function isSmall(root: GameNode): boolean {
  const nodes = [root];
  for (const { children } of nodes) {
    if (nodes.length + children.length > MAX_OPEN_NODES) return false;
    nodes.push(...children);
  }
  return true;
}

/**
 * Lays a tree out as in a chess book: a line breaks after a move that has alternatives, and goes on
 * below them. With a `route`, only the variations along it are opened.
 */
export function rowsOf(root: GameNode, route: Path | null): Row[] {
  const rows: Row[] = [];
  let count = 0;
  /** What is still to be laid out, last first. */
  const pending: (Line | Row)[] = [
    { step: firstStep(root), path: [], level: 0, isStart: false, isChosen: true },
  ];
  for (let next = pending.pop(); next && count < MAX_ITEMS; next = pending.pop()) {
    if ('items' in next) {
      // In a huge tree, the moves that lead to the one that is shown come first.
      if (count < MAX_ITEMS / 2) count += rows[rows.push(next) - 1]?.items.length ?? 0;
      continue;
    }
    const { level, isStart } = next;
    let { step, path, isChosen } = next;
    const items: Item[] = isStart ? [{ step, path, isClosed: false }] : [];
    for (let { children } = step.node; children[0] && count < MAX_ITEMS; { children } = step.node) {
      const chosen = isChosen && route ? (route[path.length] ?? 0) : -1;
      const others = alternatives(
        { step, path, level, isStart, isChosen },
        children,
        route && chosen,
      );
      step = nextStep(step, children[0]);
      path = [...path, 0];
      isChosen = chosen === 0;
      items.push({ step, path, isClosed: false });
      count++;
      if (others.length === 0) continue;
      pending.push({ step, path, level, isStart: false, isChosen }, ...others.reverse());
      break;
    }
    if (items.length > 0) rows.push({ level, isStart, areChoices: false, items });
  }
  return rows;
}

/** The variations at a fork. Only the one at `open` is opened, or all if that is null. */
function alternatives(
  fork: Line,
  children: readonly GameNode[],
  open: number | null,
): (Line | Row)[] {
  const level = fork.level + 1;
  const laidOut: (Line | Row)[] = [];
  for (const [index, child] of children.slice(0, MAX_SIBLINGS).entries()) {
    if (index === 0) continue;
    const [step, path] = [nextStep(fork.step, child), [...fork.path, index]];
    const last = laidOut.at(-1);
    if (open === null || open === index) {
      laidOut.push({ step, path, level, isStart: true, isChosen: true });
      continue;
    }
    const item = { step, path, isClosed: child.children.length > 0 };
    if (last && 'items' in last) last.items.push(item);
    else laidOut.push({ level, isStart: true, areChoices: true, items: [item] });
  }
  return laidOut;
}
