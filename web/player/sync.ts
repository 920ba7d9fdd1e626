import { effect, signal } from '@preact/signals';
import type { Place } from '../../core/player/summary.ts';
import { isRefused, type Refused } from '../../core/refusal.ts';
import { language } from '../i18n/translate.ts';
import { playerKey } from '../lib/player-key.ts';
import { retry } from '../lib/retry.ts';
import { fetchHoldings, savedAt, sendHoldings } from './holdings.ts';
import { putKeysInManifest, takeAppKeys } from './home-screen.ts';
import { adopt, isShared, renewCookie, restoreFromCookie } from './identity.ts';
import { renewSubscription } from './notifications.ts';

/** How far this page has got in bringing the browser and the list into step. */
export const progress = signal<'loading' | 'failed' | 'done'>('loading');

let latest: Promise<unknown> = Promise.resolve();
let appKeys = takeAppKeys();

/** None of these makes a request unless something has changed. The cookie is read before it is set. */
const STEPS = [adoptAppKeys, restoreFromCookie, sendHoldings, renewCookie, renewSubscription];

async function adoptAppKeys(): Promise<object | Refused> {
  const answer = appKeys ? await adopt(appKeys) : {};
  if (!isRefused(answer)) appKeys = null;
  return answer;
}

/** Runs after any run that is under way, and keeps trying while the server is out of reach. */
function sync(): void {
  latest = latest.then(async () => {
    for (const step of STEPS) {
      await retry(step, () => {
        progress.value = 'failed';
      });
    }
    progress.value = 'done';
  });
}

/** For as long as the page is open. `place` is the table or tournament that it shows. */
export function keepInSync(place?: Place): void {
  effect(() => {
    // Read here, so that a change to any of them brings another run.
    void [language.get(), place && savedAt(place).get(), playerKey.get()];
    sync();
  });
  effect(() => {
    if (playerKey.get()) putKeysInManifest().catch(() => {});
  });
  latest.then(() => {
    const maySitElsewhere = place && isShared.get() && savedAt(place).get().tokens.length === 0;
    if (maySitElsewhere) retry(fetchHoldings);
  });
}
