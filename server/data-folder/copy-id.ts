import { randomUUID } from 'node:crypto';
import { existsSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readIfThere, replaceFile } from './files.ts';
import { readHeartbeat } from './heartbeat.ts';
import { LOCK_FILE } from './lock.ts';

const COPY_FILE = 'copy';
const RUNNING_FILE = 'running';
/** A server that has crashed is started again sooner than this. */
const RESTARTED_WITHIN_MS = 60_000;

/**
 * Tells a folder from its copies, however they were made: it is empty for the original, and new for
 * each copy. No tool can copy a file's inode number and change time, and the lock is never written.
 */
export function copyIdOf(folder: string): string {
  const { ino, ctimeNs } = statSync(join(folder, LOCK_FILE), { bigint: true });
  const stamp = `${ino}-${ctimeNs}`;
  const saved = readIfThere(join(folder, COPY_FILE));
  const [savedStamp, savedId = ''] = saved?.split(' ') ?? [];
  if (savedStamp === stamp && !mayBeSnapshot(folder)) return savedId;
  const id = saved === null ? '' : randomUUID();
  replaceFile(join(folder, COPY_FILE), `${stamp} ${id}`);
  return id;
}

/** A file system's snapshot, rolled back in place, has the original's inodes. It looks like an old crash. */
function mayBeSnapshot(folder: string): boolean {
  const ageMs = Date.now() - readHeartbeat(folder).at;
  return existsSync(join(folder, RUNNING_FILE)) && ageMs > RESTARTED_WITHIN_MS;
}

/** Lets the next start tell whether this server stopped cleanly. */
export function markAsRunning(folder: string): Disposable {
  const file = join(folder, RUNNING_FILE);
  writeFileSync(file, '');
  return { [Symbol.dispose]: () => rmSync(file, { force: true }) };
}

/** Has the next start take the folder for a copy. */
export function markAsCopy(folder: string): void {
  replaceFile(join(folder, COPY_FILE), 'copied');
}
