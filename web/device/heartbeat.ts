import { newNonce } from '../../client/random.ts';
import type { Uptime } from '../../core/table/uptime.ts';
import { stored } from '../lib/storage.ts';

export const BEAT_MS = 1000;
/** A busy page may beat this late. */
const MAX_GAP_MS = 2500;

/**
 * Gives a function that beats, and returns the table's uptime. A gap between beats is an outage,
 * which the table takes off its clocks. Tabs share the account.
 */
export function heartbeat(tableId: string): () => Uptime {
  const first = { log: newNonce(), downMs: 0, upSince: Date.now(), beatAt: Date.now() };
  const account = stored(`uptime.${tableId}`, first);
  return () => {
    const now = Date.now();
    const { beatAt, ...known } = account.get();
    const gapMs = now - beatAt;
    const uptime =
      Math.abs(gapMs) > MAX_GAP_MS
        ? { ...known, downMs: known.downMs + gapMs, upSince: now }
        : known;
    // A table asks at every command, and storing takes time.
    if (Math.abs(gapMs) > BEAT_MS / 2) account.set({ ...uptime, beatAt: now });
    return uptime;
  };
}
