import { isRefused, type Refused } from '../../core/refusal.ts';

const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 30_000;

/** The refusals that say nothing about the request itself. */
const PASSING = [
  'connection-lost',
  'timed-out',
  'quota-spent',
  'storage-full',
  'too-fast',
  'too-many-connections',
  'server-error',
];

const waiting = new Set<() => void>();

/** Cuts short every pause between attempts. Call it on any sign that the network is back. */
export function retryNow(): void {
  for (const wake of [...waiting]) wake();
}

addEventListener('online', retryNow);
addEventListener('visibilitychange', () => document.hidden || retryNow());

function pause(ms: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(wake, ms);
    function wake(): void {
      clearTimeout(timer);
      waiting.delete(wake);
      resolve();
    }
    waiting.add(wake);
  });
}

/**
 * Repeats an attempt that throws or meets passing trouble, with growing pauses. Resolves to the
 * value or to a lasting refusal, and never if `signal` fires first.
 */
export function retry<Value>(
  attempt: () => Promise<Value | Refused>,
  onFailure?: () => void,
  signal?: AbortSignal,
): Promise<Value | Refused> {
  return new Promise((resolve) => {
    async function run(pauseMs: number): Promise<void> {
      const [outcome] = await Promise.allSettled([attempt()]);
      if (signal?.aborted) return;
      if (outcome.status === 'fulfilled' && !isPassing(outcome.value))
        return resolve(outcome.value);
      onFailure?.();
      await pause(pauseMs);
      if (!signal?.aborted) run(Math.min(2 * pauseMs, LONGEST_PAUSE_MS));
    }
    run(FIRST_PAUSE_MS);
  });
}

export function isRefusal(answer: unknown): answer is Refused {
  return typeof answer === 'object' && answer !== null && isRefused(answer);
}

export function isPassing(answer: unknown): boolean {
  return isRefusal(answer) && PASSING.includes(answer.error.code);
}
