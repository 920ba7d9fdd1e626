import pLimit, { type LimitFunction } from 'p-limit';

/** Idle ones are swept only now and then, since making one for each move would be a sixth of the proxy's work. */
const SWEEP_EVERY_MS = 1000;

/** Runs a job once fewer than some number of others are under way. */
export type Semaphore = <Result>(job: () => Promise<Result>) => Promise<Result>;

/** A semaphore for each key, so that a flood waits behind itself and ahead of nobody else. */
export function semaphores(concurrency: number): (key: string) => Semaphore {
  const byKey = new Map<string, LimitFunction>();
  let sweptAt = 0;

  function create(): LimitFunction {
    if (performance.now() - sweptAt > SWEEP_EVERY_MS) {
      sweptAt = performance.now();
      for (const [key, { activeCount, pendingCount }] of byKey)
        if (activeCount + pendingCount === 0) byKey.delete(key);
    }
    return pLimit(concurrency);
  }

  return (key) => (job) => byKey.getOrInsertComputed(key, create)(job);
}
