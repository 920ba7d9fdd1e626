import { useEffect, useState } from 'preact/hooks';

/** How many of some heavy items to draw: a few more after each paint, so that the page stays alive. */
export function useSteps(total: number, step: number): number {
  const [count, setCount] = useState(step);
  useEffect(() => {
    if (count < total) setCount(count + step);
  }, [count, total, step]);
  return Math.min(count, total);
}
