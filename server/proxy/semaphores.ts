import pLimit, { type LimitFunction } from 'p-limit';

/** Runs a job once fewer than some number of others are under way. */
export type Semaphore = <Result>(job: () => Promise<Result>) => Promise<Result>;

/** A semaphore for each key, so that a flood waits behind itself and ahead of nobody else. */
export function semaphores(concurrency: number): (key: string) => Semaphore {
  const byKey = new Map<string, { readonly limit: LimitFunction; jobs: number }>();
  return (key) => async (job) => {
    const entry = byKey.get(key) ?? { limit: pLimit(concurrency), jobs: 0 };
    byKey.set(key, entry);
    entry.jobs++;
    try {
      return await entry.limit(job);
    } finally {
      if (--entry.jobs === 0) byKey.delete(key);
    }
  };
}
