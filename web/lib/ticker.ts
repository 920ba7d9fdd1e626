import { useEffect, useState } from 'preact/hooks';

/** Draws the component again ten times a second while `running`. Keep such components small. */
export function useTicker(running: boolean): void {
  const [, setTicks] = useState(0);
  useEffect(() => {
    if (!running) return;
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 100);
    return () => clearInterval(timer);
  }, [running]);
}
