import { existsSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from '../failure.ts';
import { HALL, type Program, writeConfig } from './config.ts';
import { startWorkerd } from './workerd.ts';

const UPGRADE: Program = {
  entrypoint: 'upgrade',
  objects: [
    { binding: 'TABLES', className: 'LeavingTable', key: 'tables' },
    { ...HALL, className: 'FillingHall' },
  ],
};

/** workerd keeps three files open for each table that it has lately been asked about. */
const TABLES_A_RUN = 100;

/** Moves tables that have a database each into the hall. It can be cut short, and run again. */
export async function upgradeFolder(folder: string): Promise<void> {
  const former = join(folder, 'tables');
  const files = existsSync(former) ? readdirSync(former) : [];
  const objectIds = files.flatMap((file) => /^[\da-f]{64}(?=\.sqlite$)/.exec(file) ?? []);
  if (objectIds.length === 0) return;
  console.log(`Moving the tables in ${former} into one database.`);
  // The schedule of their alarms, each of which would open its table's database, or make it anew.
  removeDatabase(folder, 'metadata');
  while (objectIds.length > 0) await move(folder, objectIds.splice(0, TABLES_A_RUN));
  removeDatabase(folder, 'metadata');
  rmSync(join(folder, 'id-key'), { force: true });
  if (readdirSync(former).length === 0) rmdirSync(former);
}

async function move(folder: string, objectIds: readonly string[]): Promise<void> {
  const stop = new AbortController();
  const workerd = startWorkerd(folder, writeConfig(folder, UPGRADE), stop.signal);
  const copied: string[] = [];
  try {
    const url = `http://127.0.0.1:${await workerd.port}`;
    for (const id of objectIds) {
      const { ok } = await fetch(url, { method: 'POST', body: id });
      if (!ok) {
        throw new Failure(
          `Cannot move ${databaseOf(folder, id)}. If the disk is not full, take that file out of the folder. Then start again.`,
        );
      }
      copied.push(id);
    }
  } finally {
    stop.abort();
    await workerd.crashed;
    // Even after a failure, since a table that is in two places could be played on in the wrong one.
    for (const id of copied) removeDatabase(folder, id);
  }
}

function databaseOf(folder: string, name: string): string {
  return join(folder, 'tables', `${name}.sqlite`);
}

function removeDatabase(folder: string, name: string): void {
  for (const suffix of ['', '-wal', '-shm'])
    rmSync(databaseOf(folder, name) + suffix, { force: true });
}
