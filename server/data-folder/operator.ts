// What `tableside operator` finds in a data folder: the key, and where to take it.
import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { readIfThere, replaceFile } from './files.ts';

export const KEY_FILE = 'operator-key';
const ADDRESS_FILE = 'address';
/** As for any token. A file that holds less is damaged. */
const KEY = /^[!-~]{32,}$/;

export function readOperatorKey(folder: string): string | undefined {
  return readIfThere(join(folder, KEY_FILE))?.match(KEY)?.[0];
}

export function makeOperatorKey(folder: string): string {
  const key = randomBytes(32).toString('hex');
  replaceFile(join(folder, KEY_FILE), `${key}\n`);
  return key;
}

export function readAddress(folder: string): string | null {
  return readIfThere(join(folder, ADDRESS_FILE));
}

export function saveAddress(folder: string, origin: string): void {
  replaceFile(join(folder, ADDRESS_FILE), `${origin}\n`);
}
