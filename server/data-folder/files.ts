import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { diskFailure } from '../server-error.ts';

/** More than opening a table and storing a move needs. */
const PROBE = Buffer.alloc(256 * 1024);

/** Node's own `recursive` never returns where a folder exists but takes no children, as in /proc. */
export function makeFolder(folder: string): void {
  if (existsSync(folder)) return;
  if (dirname(folder) !== folder) makeFolder(dirname(folder));
  mkdirSync(folder, { mode: 0o700 });
}

export function readIfThere(path: string): string | null {
  return existsSync(path) ? readFileSync(path, 'utf8').trim() : null;
}

/** A crash leaves either the old file or the new one. */
export function replaceFile(path: string, text: string): void {
  // A start on a full disk gets by if nothing has changed.
  if (readIfThere(path) === text.trim()) return;
  writeFileSync(`${path}.new`, text, { mode: 0o600, flush: true });
  renameSync(`${path}.new`, path);
}

/** Tries a write, which is gone again before it reaches the disk. Null if it went through. */
export async function whyNotWritable(folder: string): Promise<string | null> {
  const path = join(folder, 'probe');
  const reason = await writeFile(path, PROBE).then(() => null, diskFailure);
  await rm(path).catch(() => {});
  return reason;
}
