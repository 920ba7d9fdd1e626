// Version 0.1 kept all tables in one object, the hall. This gives each an object of its own.
import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn, OBJECT_FILE } from '../data-folder/databases.ts';
import { readIfThere, replaceFile } from '../data-folder/files.ts';
import { requireUnusedBy01 } from '../data-folder/lock.ts';
import { ServerError } from '../server-error.ts';
import { readWranglerConfig, workerdConfig } from '../workerd/config.ts';
import { saveConfig, startWorkerd } from '../workerd/process.ts';

/** Lists the tables that have a deadline, and no alarm for it until they are woken. */
const TO_WAKE = 'to-wake';
const REPORT_EVERY_MS = 2000;

/** It can be cut short at any point, and goes on from there when it is run again. */
export async function migrateFolder(folder: string): Promise<void> {
  const hall = join(folder, 'hall');
  const emptied = join(folder, 'hall.emptied');
  const [database] = filesIn(hall, OBJECT_FILE);
  rmSync(emptied, { recursive: true, force: true });
  if (!database) return;
  requireUnusedBy01(folder);
  await moveTables(folder).catch(() => {
    throw new ServerError(
      `Cannot move the tables out of ${database}. If the disk is full, make room; if the file is damaged, restore it from a backup. Then start again.`,
    );
  });
  // In one step, since a database that had lost only some of its files could not be read.
  renameSync(hall, emptied);
  rmSync(emptied, { recursive: true });
}

/** Runs once the product is up, so that nobody waits for it. */
export async function wakeMigrated(folder: string, port: number): Promise<void> {
  const list = join(folder, TO_WAKE);
  try {
    for (const id of readIfThere(list)?.match(/\w+/g) ?? []) {
      await (await fetch(`http://127.0.0.1:${port}/api/tables/${id}`)).arrayBuffer();
    }
    rmSync(list, { force: true });
  } catch {
    // workerd has stopped, and the list is still there for the next start.
  }
}

async function moveTables(folder: string): Promise<void> {
  const wrangler = { ...readWranglerConfig(), exports: { HallObject: {}, TableObject: {} } };
  saveConfig(folder, workerdConfig(wrangler, null, 'migration.js'));
  await using workerd = startWorkerd(folder);
  const port = await workerd.port('http');
  async function ask(method: string): Promise<string> {
    const response = await fetch(`http://127.0.0.1:${port}`, { method });
    if (!response.ok) throw new Error(response.statusText);
    return response.text();
  }

  let reportedAt = -Infinity;
  for (let left = await ask('POST'); left !== '0'; left = await ask('POST')) {
    if (performance.now() - reportedAt < REPORT_EVERY_MS) continue;
    reportedAt = performance.now();
    console.log(`Giving each table a database of its own: ${left} to go.`);
  }
  replaceFile(join(folder, TO_WAKE), await ask('GET'));
}
