import { stored } from '../../lib/storage.ts';

/** In milliseconds, by level. */
export const bestTimes = stored<Readonly<Record<string, number>>>('frogs.best', {});

export function keepIfBest(level: string, timeMs: number): void {
  const times = bestTimes.get();
  if (timeMs < (times[level] ?? Infinity)) bestTimes.set({ ...times, [level]: timeMs });
}
