import type { Scheduler } from './ports.ts';

/** Returns a trigger. However often it is pulled while a run is waiting, `task` runs once. */
export function batched(scheduler: Scheduler, delayMs: () => number, task: () => void): () => void {
  let isWaiting = false;
  return () => {
    if (isWaiting) return;
    isWaiting = true;
    scheduler.later(delayMs(), () => {
      isWaiting = false;
      task();
    });
  };
}

/** Like `batched`, but it waits only if the last run was less than `gapMs` ago. */
export function spaced(
  scheduler: Scheduler,
  gapMs: number | (() => number),
  task: () => void,
): () => void {
  let ranAt = -Infinity;
  return batched(
    scheduler,
    () => {
      // The clock may have been set back since.
      const sinceMs = Math.max(0, scheduler.now() - ranAt);
      return Math.max(1, (typeof gapMs === 'number' ? gapMs : gapMs()) - sinceMs);
    },
    () => {
      ranAt = scheduler.now();
      task();
    },
  );
}
