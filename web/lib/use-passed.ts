import { useEffect, useState } from 'preact/hooks';
import { LONGEST_TIMER_MS } from './timers.ts';

/** Whether a time has come, by the given clock. The component is drawn again when it does. */
export function useHasPassed(time: number, now: () => number): boolean {
  const [, setChecks] = useState(0);
  const leftMs = time - now();
  useEffect(() => {
    if (leftMs <= 0 || leftMs > LONGEST_TIMER_MS) return;
    const timer = setTimeout(() => setChecks((checks) => checks + 1), leftMs);
    return () => clearTimeout(timer);
  });
  return leftMs <= 0;
}
