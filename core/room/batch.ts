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
