import { effect, type ReadonlySignal, signal } from '@preact/signals';
import { isRefused } from '../../../core/refusal.ts';
import { type MatchSummary, summaryOf } from '../../../core/table/summary.ts';
import { retry } from '../../lib/retry.ts';
import { sourceOf } from '../../lib/table-source.ts';
import type { LiveTable } from './live-table.ts';

/** A table's finished matches: those that this page saw end, and the others once asked for. */
export interface Matches {
  /** By number. */
  readonly finished: ReadonlySignal<ReadonlyMap<number, MatchSummary>>;
  /** Fetches whichever are unknown, from this number on. */
  loadFrom(first: number): Promise<void>;
}

export function openMatches({ standing }: LiveTable): Matches {
  const finished = signal<ReadonlyMap<number, MatchSummary>>(new Map());
  let queue = Promise.resolve();

  function add(matches: readonly MatchSummary[]): void {
    const fresh = matches.filter(({ number, result }) => result && !finished.peek().has(number));
    if (fresh.length === 0) return;
    finished.value = new Map([
      ...finished.peek(),
      ...fresh.map((one) => [one.number, one] as const),
    ]);
  }

  async function load(first: number): Promise<void> {
    const { id, match } = standing.value.view;
    for (let number = first; number < (match?.number ?? 0); number++) {
      if (finished.value.has(number)) continue;
      const page = await retry(() => sourceOf(id).matches(number - 1));
      if (isRefused(page)) return;
      add(page.matches);
    }
  }

  effect(() => {
    const latest = summaryOf(standing.value.view);
    if (latest) add([latest]);
  });

  return {
    finished,
    loadFrom(first) {
      queue = queue.then(() => load(first));
      return queue;
    },
  };
}
