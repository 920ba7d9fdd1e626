import { setTimeout as sleep } from 'node:timers/promises';
import { seekOpponent } from '../../../client/pairing.ts';
import { newToken } from '../../../client/random.ts';
import { timed } from '../support/figures.ts';

/** Longer than a request is held, so that the first visitor is waiting in silence. */
const SILENT_AFTER_MS = 2200;

/** From a second visitor's tap until both know their table. */
export async function pairings(origin, count) {
  const seek = () =>
    new Promise((onTable) =>
      seekOpponent({
        ...{ origin, token: newToken(), choice: 'pig', name: 'Ann', onTable },
        isPresent: () => true,
        onTrouble() {},
      }),
    );
  const durations = [];
  while (durations.length < count) {
    const first = seek();
    await sleep(SILENT_AFTER_MS);
    durations.push(await timed(() => Promise.all([first, seek()])));
  }
  return durations;
}
