import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '../failure.ts';
import { type Program, writeConfig } from './config.ts';
import { startWorkerd } from './workerd.ts';

const UPGRADE: Program = {
  entrypoint: 'upgrade',
  objects: [
    { binding: 'TABLES', className: 'LeavingTable', key: 'tables' },
    { binding: 'HALL', className: 'FillingHall', key: 'hall' },
  ],
};

/** workerd keeps three files open for each table that it has lately been asked about. */
const TABLES_A_RUN = 100;

/**
 * Moves tables that have a database each into the hall. The old files go only once all are copied,
 * so an upgrade that is cut short loses nothing.
 */
export async function upgradeFolder(folder: string): Promise<void> {
  const former = join(folder, 'tables');
  const files = existsSync(former) ? readdirSync(former) : [];
  const objectIds = files.flatMap((file) => /^[\da-f]{64}(?=\.sqlite$)/.exec(file) ?? []);
  if (objectIds.length === 0) return;
  console.log(`Moving the tables in ${former} into one database.`);
  while (objectIds.length > 0) await move(folder, objectIds.splice(0, TABLES_A_RUN));
  rmSync(join(folder, 'id-key'), { force: true });
  rmSync(former, { recursive: true });
}

async function move(folder: string, objectIds: readonly string[]): Promise<void> {
  const stop = new AbortController();
  const workerd = startWorkerd(folder, writeConfig(folder, UPGRADE), stop.signal);
  try {
    const url = `http://127.0.0.1:${await workerd.port}`;
    for (const body of objectIds) {
      if ((await fetch(url, { method: 'POST', body })).ok) continue;
      const file = join(folder, 'tables', `${body}.sqlite`);
      throw new Failure(
        `Cannot move ${file}: it is damaged, or the disk is full. Nothing was removed.`,
      );
    }
  } finally {
    stop.abort();
    await workerd.crashed;
  }
}
