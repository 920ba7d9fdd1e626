import { useEffect, useState } from 'preact/hooks';

/** Runs a job with the engine until `key` changes. Returns whether the engine failed. */
export function useEngine(key: string, job: (signal: AbortSignal) => Promise<void>): boolean {
  const [failed, setFailed] = useState(false);
  useEffect(() => {
    const outdated = new AbortController();
    setFailed(false);
    job(outdated.signal).catch(() => outdated.signal.aborted || setFailed(true));
    return () => outdated.abort();
  }, [key]);
  return failed;
}
