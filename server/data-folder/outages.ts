import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Outage } from '../../core/table/due.ts';
import { readIfThere, replaceFile } from './files.ts';

const HEARTBEAT = 'heartbeat';
const BEAT_MS = 500;
/** A table accounts for an outage when its alarm next rings, so it never needs the old ones. */
const KEPT_OUTAGES = 200;

/**
 * Notes the time since the last heartbeat as an outage, and returns all that are kept. The time is
 * in the file and not on it, so that a restored backup does not charge anyone for its age.
 */
export function recordOutage(folder: string, now: number): Outage[] {
  const path = join(folder, 'outages');
  const earlier = Array.from(
    readIfThere(path)?.matchAll(/(\d+) (\d+)/g) ?? [],
    ([, from, to]): Outage => ({ from: Number(from), to: Number(to) }),
  );
  const beatAt = Number(readIfThere(join(folder, HEARTBEAT))) || now;
  // A start that failed has noted its outage already.
  const from = Math.max(beatAt, earlier.at(-1)?.to ?? 0);
  const outages = (from < now ? [...earlier, { from, to: now }] : earlier).slice(-KEPT_OUTAGES);
  replaceFile(path, outages.map(({ from, to }) => `${from} ${to}\n`).join(''));
  replaceFile(join(folder, HEARTBEAT), String(now));
  return outages;
}

/** Keeps writing down that the server is up, for as long as this process lives. */
export function startHeartbeat(folder: string): void {
  setInterval(() => {
    // Overwriting in place needs no free space. A missed beat only errs in the players' favour.
    writeFile(join(folder, HEARTBEAT), String(Date.now()), { flag: 'r+' }).catch(() => {});
  }, BEAT_MS).unref();
}
