import { signal } from '@preact/signals';
import type { Place } from '../../core/player/summary.ts';
import { isOnDevice } from '../../core/protocol/paths.ts';
import { retry } from '../lib/retry.ts';
import { fetchPart } from '../ui/lazy.ts';
import type onPage from './on-page.tsx';

/** Long enough for the page to have come to rest. */
const DELAY_MS = 700;

const part = (): Promise<{ default: typeof onPage }> => import('./on-page.tsx');

/** The buttons for notifications and for a lost seat, once they have loaded. */
export const playerParts = signal<typeof onPage | null>(null);

/** Puts the page's table or tournament into the player's list whenever they have a part in it. */
export function loadPlayerParts(place: Place): void {
  if (isOnDevice(place.id)) return;
  setTimeout(async () => {
    // The game does not need them, so a failure raises no banner.
    playerParts.value = (await retry(() => fetchPart(part))) as typeof onPage;
    playerParts.value.start(place);
  }, DELAY_MS);
}
