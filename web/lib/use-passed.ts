import { useEffect, useState } from 'preact/hooks';

/** Browsers fire a timer of more than about 24 days at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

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
