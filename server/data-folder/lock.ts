import { existsSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { ServerError } from '../server-error.ts';
import { isBusy, isCorrupt } from './sqlite-errors.ts';

export const LOCK_FILE = 'lock';
/** A server that was just killed takes a moment to let go. */
const WAIT_MS = 1000;

/**
 * Node cannot lock a file, but SQLite can. The system holds that lock on the file itself, so it
 * reaches across containers, and no crash can leave a stale one behind.
 */
export function lockFolder(folder: string): Disposable {
  const path = join(folder, LOCK_FILE);
  const database = new DatabaseSync(path, { timeout: WAIT_MS });
  try {
    database.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return database;
  } catch (error) {
    database.close();
    if (isBusy(error)) throw inUse(folder);
    if (!isCorrupt(error)) throw error;
    truncateSync(path);
    return lockFolder(folder);
  }
}

/** Version 0.1 takes no such lock, but it holds its index of alarms open for as long as it runs. */
export function requireUnusedBy01(folder: string): void {
  const index = join(folder, 'hall/metadata.sqlite');
  if (!existsSync(index)) return;
  try {
    using database = new DatabaseSync(index, { timeout: WAIT_MS });
    database.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE');
  } catch (error) {
    if (isBusy(error)) throw inUse(folder);
  }
}

function inUse(folder: string): ServerError {
  return new ServerError(
    `Another Tableside server is using ${folder}. Stop it, or choose another folder with --data.`,
  );
}
