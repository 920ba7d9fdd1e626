import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Button } from '../../../ui/button.tsx';
import { t } from '../strings/index.ts';

/** Runs a job with the engine until `key` changes. Returns what to show if the engine failed. */
export function useEngine(
  key: string,
  job: (signal: AbortSignal) => Promise<void>,
): JSX.Element | false {
  const [failed, setFailed] = useState(false);
  const [tries, setTries] = useState(0);
  useEffect(() => {
    const outdated = new AbortController();
    setFailed(false);
    job(outdated.signal).catch(() => outdated.signal.aborted || setFailed(true));
    return () => outdated.abort();
  }, [key, tries]);
  return (
    failed && (
      <div class="row">
        <p role="alert">{t().analysis.failed}</p>
        <Button look="small" onClick={() => setTries(tries + 1)}>
          {t().analysis.tryAgain}
        </Button>
      </div>
    )
  );
}
