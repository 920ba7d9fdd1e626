import type { Entry } from '../../../core/lobby/directory.ts';
import type { KeyedStore } from '../../../core/room/keyed-store.ts';
import { isId } from '../../ids.ts';
import { keyedStore } from '../../keyed-store.ts';

const FORMAT = 3;
const FORMAT_KEY = 'format';

/** What the earlier formats kept under a table's id. */
interface OldEntry {
  readonly status: string;
  readonly watching: number;
  readonly at: number;
}

export function entryStore(kv: SyncKvStorage): KeyedStore<Entry> {
  return keyedStore(kv, 'table/');
}

/** Format 1 stored each table's view. Only starting the database afresh gets those off the disk. */
export async function migrate(storage: DurableObjectStorage, keptKeys: string[]): Promise<void> {
  const { kv } = storage;
  if (kv.get(FORMAT_KEY) === FORMAT) return;
  const stored = [...kv.list<OldEntry>()];
  await storage.deleteAll();
  const entries = entryStore(kv);
  for (const [key, value] of stored) {
    if (keptKeys.includes(key)) kv.put(key, value);
    if (!isId(key)) continue;
    const { status, watching, at } = value;
    const [isOpen, isLive] = [status === 'waiting', status === 'playing'];
    // The table itself is asked before it is shown, and gives the rest.
    entries.put(key, { game: '', isOpen, isLive, watching, since: at, liveliness: 0 });
  }
  kv.put(FORMAT_KEY, FORMAT);
}
