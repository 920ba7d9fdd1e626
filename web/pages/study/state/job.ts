import { signal } from '@preact/signals';
import { nextTask } from '../../../lib/next-task.ts';

/** How long work may keep the page from answering. */
const SLICE_MS = 30;

export interface Job {
  readonly kind: 'reading' | 'writing';
  /** From 0 to 1, if that is known. */
  readonly share?: number | undefined;
  cancel(): void;
}

export const job = signal<Job | null>(null);

/** Goes through some work, which yields after each small step. It rejects if it is cancelled. */
export type Run = <Step>(
  steps: Iterable<Step>,
  share: (step: Step) => number | undefined,
) => Promise<void>;

/**
 * Does long work between the page's other tasks, in place of any that is under way. It stays on this
 * thread because a large file is browsed where it lies. Gives undefined if it was cancelled.
 */
export async function runJob<Result>(
  kind: Job['kind'],
  work: (run: Run) => Promise<Result>,
): Promise<Result | undefined> {
  job.peek()?.cancel();
  const cancelled = new AbortController();
  function cancel(): void {
    cancelled.abort();
    job.value = null;
  }
  job.value = { kind, cancel };

  const run: Run = async (steps, share) => {
    let dueMs = performance.now() + SLICE_MS;
    for (const step of steps) {
      if (performance.now() < dueMs) continue;
      cancelled.signal.throwIfAborted();
      job.value = { kind, share: share(step), cancel };
      await nextTask();
      dueMs = performance.now() + SLICE_MS;
    }
  };
  try {
    const result = await work(run);
    return cancelled.signal.aborted ? undefined : result;
  } catch (error) {
    if (!cancelled.signal.aborted) throw error;
  } finally {
    if (!cancelled.signal.aborted) job.value = null;
  }
}
