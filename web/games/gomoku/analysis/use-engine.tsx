import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { retry } from '../../../lib/retry.ts';
import { RetryButton } from '../../../ui/load-failure.tsx';
import { t } from '../strings/index.ts';

/** Runs a job with the engine until `key` changes. Returns what to show between failed attempts. */
export function useEngine(
  key: string,
  job: (signal: AbortSignal) => Promise<void>,
): JSX.Element | false {
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    const outdated = new AbortController();
    function attempt(): Promise<void> {
      setFailed(false);
      return job(outdated.signal);
    }
    retry(attempt, () => setFailed(true), outdated.signal);
    return () => outdated.abort();
  }, [key]);
  return (
    failed && (
      <div class="row">
        <p role="alert">{t().analysis.failed}</p>
        <RetryButton />
      </div>
    )
  );
}
