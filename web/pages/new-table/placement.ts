// Whether a new table goes to the server or stays on this device.
import { useEffect, useState } from 'preact/hooks';
import { isRefused, type Refused } from '../../../core/refusal.ts';
import { isPassing } from '../../lib/retry.ts';
import { isServerUp, isSiteCached } from '../../lib/server-check.ts';

/** On a train the network seldom fails outright. It just does not answer. */
const PATIENCE_MS = 3000;

export interface Placement {
  /** Whether the device could keep a table, which needs the site in its cache. */
  readonly hasChoice: boolean;
  readonly isOffline: boolean;
  /** Tries the server unless it is known to be down or is not wanted, and then the device. */
  place<Table extends object>(
    prefersDevice: boolean,
    setUp: (isOnDevice: boolean) => Promise<Table | Refused>,
  ): Promise<Table | Refused>;
}

async function isReachable(): Promise<boolean> {
  if (!isSiteCached()) return true;
  const silence = new Promise<false>((resolve) => setTimeout(resolve, PATIENCE_MS, false));
  return Promise.race([isServerUp(), silence]);
}

/** Asks after the server while the form is being filled in. */
export function usePlacement(): Placement {
  const hasChoice = isSiteCached();
  const [answer, setAnswer] = useState(isReachable);
  const [isOffline, setOffline] = useState(false);
  useEffect(() => {
    answer.then((isUp) => setOffline(!isUp));
    const askAgain = (): void => setAnswer(isReachable());
    addEventListener('online', askAgain);
    return () => removeEventListener('online', askAgain);
  }, [answer]);

  return {
    hasChoice,
    isOffline,
    async place(prefersDevice, setUp) {
      if (!hasChoice) return setUp(false);
      if (prefersDevice || !(await answer)) return setUp(true);
      const table = await setUp(false);
      return isRefused(table) && isPassing(table) ? setUp(true) : table;
    },
  };
}
