import { effect, signal } from '@preact/signals';
import type { Analysis } from '../../../../core/games/gomoku/engine/index.ts';
import type { Problem } from '../../../../core/games/gomoku/records/problems.ts';
import type { Step } from '../../../../core/games/gomoku/records/steps.ts';
import { DEEP_NODES, evaluate, QUICK_NODES } from '../../../games/gomoku/analysis/engine.ts';
import { playSound } from '../../../lib/sound.ts';
import { indexOfMove, stepAfter } from './editing.ts';
import { change } from './history.ts';
import { goTo, path, step } from './session.ts';

/** A try at a forced win, against the engine's defence. It is no part of the study unless it is kept. */
export interface Practice {
  readonly start: Step;
  /** The moves of both sides so far. */
  readonly steps: readonly Step[];
  readonly status: 'thinking' | 'turn' | 'won' | 'no-win' | 'failed';
  /** What the engine would play, and how soon it would win. */
  readonly best?: Analysis | undefined;
  /** The last try, if it let the win slip. */
  readonly missed?: string | undefined;
  readonly isHinted?: boolean;
}

export const practice = signal<Practice | null>(null);

let outdated = new AbortController();

export function shownIn({ start, steps }: Practice): Step {
  return steps.at(-1) ?? start;
}

export function stopPractice(): void {
  outdated.abort();
  practice.value = null;
}

/** Searches deeply only where a short search proves nothing. */
async function proof({ position }: Step, signal: AbortSignal): Promise<Analysis> {
  const quick = await evaluate(position, QUICK_NODES, signal);
  return quick.mateIn === null ? evaluate(position, DEEP_NODES, signal) : quick;
}

/** Shows `meanwhile` until the engine has worked out what follows. */
async function consult(
  meanwhile: Pick<Practice, 'start' | 'steps'>,
  next: (signal: AbortSignal) => Promise<Practice>,
): Promise<void> {
  outdated.abort();
  outdated = new AbortController();
  const { signal } = outdated;
  practice.value = { ...meanwhile, status: 'thinking' };
  const after = await next(signal).catch((): Practice => ({ ...meanwhile, status: 'failed' }));
  if (!signal.aborted) practice.value = after;
}

export function startPractice(): void {
  const begun = { start: step.value, steps: [] };
  consult(begun, async (signal) => {
    const best = await proof(begun.start, signal);
    return { ...begun, best, status: (best.mateIn ?? 0) > 0 ? 'turn' : 'no-win' };
  });
}

/** Answers a move with the defence, or takes it back. Returns why it may not be played. */
export function tryMove(move: string): Problem['code'] | undefined {
  const before = practice.value;
  if (before?.status !== 'turn') return;
  const tried = stepAfter(shownIn(before), move);
  if (tried.fault) return tried.fault;
  const { start } = before;
  const steps = [...before.steps, tried];
  if (tried.winner && tried.winner !== 'draw') {
    practice.value = { start, steps, status: 'won' };
    return;
  }
  consult({ start, steps }, async (signal) => {
    const defence = await proof(tried, signal);
    // A win can be easier to prove from the attacker's side.
    const isProven =
      (defence.mateIn ?? 0) < 0 || (move === before.best?.move && (before.best.mateIn ?? 0) > 0);
    if (!isProven || !defence.move) return { ...before, missed: move };
    const answered = stepAfter(tried, defence.move);
    const best = await proof(answered, signal);
    playSound('move');
    return { start, steps: [...steps, answered], best, status: 'turn' };
  });
}

export function hint(): void {
  if (practice.value) practice.value = { ...practice.value, isHinted: true };
}

/** Adds the moves that were played to the tree, after any of them that it has already. */
export function keepPractice(): void {
  const steps = [...(practice.value?.steps ?? [])];
  stopPractice();
  for (; steps[0]; steps.shift()) {
    const known = indexOfMove(step.value, steps[0].played?.move ?? '');
    if (known < 0) break;
    goTo([...path.value, known]);
  }
  const line = steps.map(({ node }) => node.properties);
  if (line.length > 0) change({ type: 'add', path: path.value, line });
}

// A try belongs to the position in which it began.
effect(() => {
  if (step.value !== practice.peek()?.start) stopPractice();
});
