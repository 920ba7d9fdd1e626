// workerd keeps a folder for each class of object, with a SQLite database for each object.
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  openSync,
  readdirSync,
  readSync,
  rmSync,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { isCorrupt } from './sqlite-errors.ts';

export const OBJECT_FILE = /^[\da-f]{64}\.sqlite$/;
/** Of a database's write-ahead log, which holds its latest writes for as long as it is open. */
const LOG = '-wal';
/** The one flaw that says nothing against what a database holds. */
export const WRITE_PROTECTED = 'is write-protected';
const MAGIC = 'SQLite format 3\0';
const HEADER_BYTES = 100;

/** The paths of the files whose names match, in a folder that may not exist. */
export function filesIn(folder: string, pattern: RegExp): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => pattern.test(name)).map((name) => join(folder, name));
}

export function hasLog(file: string): boolean {
  return existsSync(file + LOG);
}

export function removeDatabase(file: string): void {
  for (const suffix of [LOG, '-shm', '']) rmSync(file + suffix, { force: true });
}

/** What shows from outside to be wrong with a database, or null. It is safe while workerd runs. */
export function flawOf(file: string, access = constants.R_OK | constants.W_OK): string | null {
  if (!existsSync(file)) return null;
  try {
    accessSync(file, access);
  } catch {
    return WRITE_PROTECTED;
  }
  const header = Buffer.alloc(HEADER_BYTES);
  const descriptor = openSync(file, 'r');
  const length = readSync(descriptor, header);
  closeSync(descriptor);
  if (length === 0) return 'is empty';
  if (header.toString('latin1', 0, MAGIC.length) !== MAGIC) return 'is not a database';
  const [pageBytes, pages] = [header.readUInt16BE(16), header.readUInt32BE(28)];
  // While there is a log, pages may be on their way from it.
  const leastBytes = hasLog(file) ? pageBytes : pageBytes * pages;
  return statSync(file).size < Math.max(leastBytes, HEADER_BYTES) ? 'is cut short' : null;
}

/** The same after reading all of it. */
export function damageOf(file: string): string | null {
  const flaw = flawOf(file);
  if (flaw || !existsSync(file)) return flaw;
  try {
    // A writer would lock workerd out as it closes, and a reader would leave a new log behind.
    using database = new DatabaseSync(file, { readOnly: hasLog(file) });
    return database.prepare('PRAGMA quick_check(1)').get()?.quick_check === 'ok'
      ? null
      : 'is corrupt';
  } catch (error) {
    return isCorrupt(error) ? 'is corrupt' : null;
  }
}

/** Moves what is in each log into its database, once workerd has ended. */
export function foldLogs(classFolder: string): void {
  for (const log of filesIn(classFolder, /\.sqlite-wal$/)) {
    const file = log.slice(0, -LOG.length);
    if (!existsSync(file) || flawOf(file)) continue;
    try {
      using database = new DatabaseSync(file);
      database.exec('PRAGMA wal_checkpoint(TRUNCATE)');
    } catch {
      // The disk is full or the file is damaged. The log stays, and loses nothing.
    }
  }
}
