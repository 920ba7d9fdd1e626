import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Failure } from '../failure.ts';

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
  writeFileSync(`${path}.new`, text, { mode: 0o600, flush: true });
  renameSync(`${path}.new`, path);
}

/** The key that signs table ids. With another one, every old link would lead nowhere. */
export function idKeyIn(folder: string): string {
  const path = join(folder, 'id-key');
  const kept = readIfThere(path);
  if (kept) return kept;
  if (existsSync(join(folder, 'tables'))) {
    throw new Failure(`${path} is missing, and the tables beside it need it. Restore that file.`);
  }
  const key = randomBytes(32).toString('hex');
  replaceFile(path, key);
  return key;
}
