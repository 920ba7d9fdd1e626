import { useEffect, useState } from 'preact/hooks';
import { retry } from './retry.ts';

const GIVE_UP_MS = 10_000;

export interface Polled<Answer> {
  /** The latest, which stands through a failure. Absent until the first. */
  readonly answer?: Answer;
  readonly hasFailed: boolean;
}

/** Asks again and again while the page is in view. `ask` rejects when it fails. */
export function usePoll<Answer>(ask: () => Promise<Answer>, everyMs: number): Polled<Answer> {
  const [polled, setPolled] = useState<Polled<Answer>>({ hasFailed: false });
  useEffect(() => {
    const unwanted = new AbortController();
    let isAsking = false;
    const attempt = (): Promise<Answer> =>
      Promise.race([ask(), new Promise<never>((_, reject) => setTimeout(reject, GIVE_UP_MS))]);
    const onFailure = (): void => setPolled((last) => ({ ...last, hasFailed: true }));
    async function poll(): Promise<void> {
      if (document.hidden || isAsking) return;
      isAsking = true;
      const answer = (await retry(attempt, onFailure, unwanted.signal)) as Answer;
      isAsking = false;
      setPolled({ answer, hasFailed: false });
    }
    const timer = setInterval(poll, everyMs);
    addEventListener('visibilitychange', poll);
    poll();
    return () => {
      unwanted.abort();
      clearInterval(timer);
      removeEventListener('visibilitychange', poll);
    };
  }, [ask, everyMs]);
  return polled;
}
