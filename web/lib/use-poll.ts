import { useEffect, useState } from 'preact/hooks';

/** Asks again and again while the page is in view. A failure leaves the last answer standing. */
export function usePoll<Answer>(ask: () => Promise<Answer>, everyMs: number): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    const poll = (): unknown => document.hidden || ask().then(setAnswer, () => {});
    const timer = setInterval(poll, everyMs);
    addEventListener('visibilitychange', poll);
    poll();
    return () => {
      clearInterval(timer);
      removeEventListener('visibilitychange', poll);
    };
  }, [ask, everyMs]);
  return answer;
}
