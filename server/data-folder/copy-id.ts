import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { readIfThere, replaceFile } from './files.ts';
import { LOCK_FILE } from './lock.ts';

const COPY_FILE = 'copy';

/**
 * Tells a folder from its copies, however they were made: it is empty for the original, and new for
 * each copy. No tool can copy a file's inode number and change time, and the lock is never written.
 */
export function copyIdOf(folder: string): string {
  const { ino, ctimeNs } = statSync(join(folder, LOCK_FILE), { bigint: true });
  const stamp = `${ino}-${ctimeNs}`;
  const saved = readIfThere(join(folder, COPY_FILE));
  const [savedStamp, savedId = ''] = saved?.split(' ') ?? [];
  if (savedStamp === stamp) return savedId;
  const id = saved === null ? '' : randomUUID();
  replaceFile(join(folder, COPY_FILE), `${stamp} ${id}`);
  return id;
}

/** Has the next start take the folder for a copy. */
export function markAsCopy(folder: string): void {
  replaceFile(join(folder, COPY_FILE), 'copied');
}
