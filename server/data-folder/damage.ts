import { existsSync, statSync } from 'node:fs';
import { opendir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { storageKey } from '../../core/protocol/storage-key.ts';
import {
  damageOf,
  filesIn,
  flawOf,
  OBJECT_FILE,
  removeDatabase,
  WRITE_PROTECTED,
} from './databases.ts';

/** The folders of the classes whose objects fill again from what the others tell them. */
const REBUILT = ['LobbyObject', 'RelayObject', 'PairingObject'].map(storageKey);
/** A file that was last written this soon after it was made has never held anything. */
const UNUSED_WITHIN_MS = 20;

function isRebuilt(classFolder: string): boolean {
  return REBUILT.includes(basename(classFolder));
}

/** Removes the damaged databases that can be made again. workerd must not be running. */
export function clearRebuilt(classFolder: string): void {
  for (const file of isRebuilt(classFolder) ? filesIn(classFolder, OBJECT_FILE) : []) {
    const damage = damageOf(file);
    if (!damage) continue;
    console.error(`${file} ${damage}, and is being made again.`);
    removeDatabase(file);
  }
}

/** The databases that are known to be damaged. Each is named in the log once. */
export class DamagedFiles {
  /** With each, its `ctimeMs` when it was last examined. */
  readonly #files = new Map<string, number | undefined>();
  /** Set once a damaged file is found that a restart of workerd would mend. */
  needsRestart = false;

  /** Leaves out those that have been mended or removed. */
  count(): number {
    for (const [file, changedAt] of this.#files) {
      if (changedAt === lastChangeOf(file)) continue;
      if (damageOf(file)) this.#files.set(file, lastChangeOf(file));
      else this.#files.delete(file);
    }
    return this.#files.size;
  }

  /** `name` is that of the file's object, if it is known. */
  examine(file: string, name?: string): void {
    const damage = !this.#files.has(file) && damageOf(file);
    if (!damage) return;
    if (isRebuilt(dirname(file))) {
      this.needsRestart = true;
      return;
    }
    this.#files.set(file, lastChangeOf(file));
    const remedy =
      damage === WRITE_PROTECTED
        ? 'Let this user write to it'
        : 'Delete it, or mend it with "tableside restore --damaged"';
    console.error(`${file}${name ? `, which holds ${name},` : ''} ${damage}. ${remedy}.`);
  }

  /** Looks at every file's header. A folder is read 32 entries at a time, and play goes on in between. */
  async scan(classFolder: string, stop: AbortSignal): Promise<void> {
    if (!existsSync(classFolder)) return;
    for await (const { name } of await opendir(classFolder)) {
      if (stop.aborted) return;
      if (!OBJECT_FILE.test(name)) continue;
      const file = join(classFolder, name);
      if (flawOf(file) && !isUnused(file)) this.examine(file);
    }
  }
}

function lastChangeOf(file: string): number | undefined {
  return statSync(file, { throwIfNoEntry: false })?.ctimeMs;
}

/** A full disk leaves such a file for each table that it refused to make. */
function isUnused(file: string): boolean {
  const { size, mtimeMs, birthtimeMs } = statSync(file);
  return size === 0 && Math.abs(mtimeMs - birthtimeMs) < UNUSED_WITHIN_MS;
}
