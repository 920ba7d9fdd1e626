import {
  chmodSync,
  constants,
  copyFileSync,
  existsSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { open } from 'node:fs/promises';
import { basename, dirname, join, relative } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import pLimit from 'p-limit';
import { ServerError } from '../server-error.ts';
import { markAsCopy } from './copy-id.ts';
import {
  damageOf,
  filesIn,
  flawOf,
  hasLog,
  OBJECT_FILE,
  removeDatabase,
  WRITE_PROTECTED,
} from './databases.ts';
import { makeFolder } from './files.ts';
import { HEARTBEAT_FILES } from './heartbeat.ts';
import { LOCK_FILE, lockFolder } from './lock.ts';
import { KEY_FILE } from './operator.ts';
import { isCorrupt } from './sqlite-errors.ts';

/** The heartbeat comes before the databases, so that it is never later than a table's copy. */
const SMALL_FILES = [...HEARTBEAT_FILES, 'outages', KEY_FILE];
const BUSY_WAIT_MS = 5000;
const SYNCS_AT_ONCE = 16;

export interface Copied {
  readonly databases: number;
  /** The damaged files among them, each with what is wrong. */
  readonly damaged: readonly string[];
}

/** Copies a data folder, which may be in use, to a new folder that appears only once it is whole. */
export async function backUp(folder: string, target: string): Promise<Copied> {
  requireData(folder);
  if (existsSync(target)) throw new ServerError(`${target} exists already. Give a new name.`);
  const partial = `${target}.${process.pid}.partial`;
  try {
    const copied = await copyFolder(folder, partial);
    renameSync(partial, target);
    await sync(dirname(target));
    return copied;
  } finally {
    rmSync(partial, { recursive: true, force: true });
  }
}

/** Fills a folder that holds no tables from a backup. */
export async function restore(backup: string, folder: string): Promise<Copied> {
  requireData(backup);
  makeFolder(folder);
  using _lock = lockFolder(folder);
  if (databasesIn(folder).length > 0) {
    throw new ServerError(
      `${folder} holds tables already. Move it away, or choose another folder with --data.`,
    );
  }
  try {
    return await copyFolder(backup, folder);
  } catch (error) {
    for (const file of databasesIn(folder)) removeDatabase(file);
    throw error;
  }
}

/** Replaces only a folder's damaged databases. Each is kept beside its replacement. */
export async function restoreDamaged(backup: string, folder: string): Promise<Copied> {
  for (const given of [backup, folder]) requireData(given);
  using _lock = lockFolder(folder);
  const damaged: string[] = [];
  let databases = 0;
  for (const file of databasesIn(folder)) {
    const damage = damageOf(file);
    if (!damage) continue;
    if (damage === WRITE_PROTECTED) {
      damaged.push(`${file} ${damage}, and was left as it is`);
      continue;
    }
    const saved = join(backup, relative(folder, file));
    if (!existsSync(saved) || contentFlawOf(saved)) {
      damaged.push(`${file} has no sound copy in the backup`);
      continue;
    }
    markAsCopy(folder);
    for (const part of [file, `${file}-wal`].filter(existsSync))
      renameSync(part, `${part}.damaged`);
    removeDatabase(file);
    copyDatabase(saved, file);
    await sync(file);
    databases++;
  }
  return { databases, damaged };
}

function requireData(folder: string): void {
  if ([LOCK_FILE, ...HEARTBEAT_FILES].some((name) => existsSync(join(folder, name)))) return;
  throw new ServerError(`${folder} is not a Tableside data folder or a backup of one.`);
}

/** Without the indexes of alarms, which would not match the copies. The next start makes them again. */
function databasesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name }) => filesIn(join(folder, name), OBJECT_FILE));
}

async function copyFolder(from: string, to: string): Promise<Copied> {
  makeFolder(to);
  markAsCopy(to);
  const copyOf = (file: string): string => join(to, relative(from, file));
  const small = SMALL_FILES.map((name) => join(from, name)).filter(existsSync);
  for (const file of small) writeCopy(file, copyOf(file));
  const databases: string[] = [];
  const damaged: string[] = [];
  for (const file of databasesIn(from)) {
    makeFolder(join(to, basename(dirname(file))));
    try {
      const flaw = copyDatabase(file, copyOf(file));
      if (flaw) damaged.push(`${file} ${flaw}`);
      databases.push(file);
    } catch (error) {
      // A table can be deleted after the folder was listed.
      if (existsSync(file)) throw error;
      removeDatabase(copyOf(file));
    }
  }
  const copies = [...small, ...databases].map(copyOf);
  await pLimit(SYNCS_AT_ONCE).map([...copies, ...new Set(copies.map(dirname))], sync);
  return { databases: databases.length, damaged };
}

/** Returns what is wrong with the file, if anything. A damaged one is copied as it is. */
function copyDatabase(file: string, copy: string): string | null {
  let flaw = contentFlawOf(file);
  if (!flaw && hasLog(file)) {
    try {
      // A reader sees one moment of the database, and holds no writer up.
      using database = new DatabaseSync(file, { readOnly: true, timeout: BUSY_WAIT_MS });
      database.prepare('VACUUM INTO ?').run(copy);
      return null;
    } catch (error) {
      if (!isCorrupt(error)) throw error;
      flaw = 'is corrupt';
    }
  }
  const { mtimeMs } = statSync(file);
  writeCopy(file, copy);
  const wasOpened = hasLog(file) || statSync(file).mtimeMs !== mtimeMs;
  if (flaw || !wasOpened) return flaw;
  rmSync(copy);
  return copyDatabase(file, copy);
}

/** A backup may well be write-protected, and what is restored from it must not be. */
function writeCopy(file: string, copy: string): void {
  copyFileSync(file, copy);
  chmodSync(copy, 0o600);
}

function contentFlawOf(file: string): string | null {
  return flawOf(file, constants.R_OK);
}

async function sync(path: string): Promise<void> {
  // Windows cannot open a folder.
  if (process.platform === 'win32' && statSync(path).isDirectory()) return;
  await using handle = await open(path);
  await handle.sync();
}
