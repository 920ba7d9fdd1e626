// The tables on this device, in IndexedDB. A table's head is under its id, and each batch of
// writes under `[id, revision]`.
import { createStore, promisifyRequest } from 'idb-keyval';
import type { Write } from '../../core/room/ports.ts';
import type { View } from '../../core/table/view.ts';
import { forgetStored } from '../lib/storage.ts';

/** Raise it only together with a migration from the previous format. */
const FORMAT = 1;

const transact = createStore('tableside-device', 'tables');

interface Head {
  readonly format: number;
  /** How many batches there are. */
  readonly revision: number;
  /** The latest, so that the list of tables needs nothing else. */
  readonly view: View;
}

const batchesOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id, 0], [id, Infinity]);

/** A table's batches, oldest first. None if it is not here. */
export function readBatches(id: string): Promise<Write[][]> {
  return transact('readonly', async (store) => {
    const [head, batches] = await Promise.all([
      promisifyRequest<Head | undefined>(store.get(id)),
      promisifyRequest<string[]>(store.getAll(batchesOf(id))),
    ]);
    if (head && head.format !== FORMAT) throw new Error(`Storage format ${head.format} is unknown`);
    return batches.map((text) => JSON.parse(text));
  });
}

/** Resolves to false, having stored nothing, if another tab has moved the table on from `revision`. */
export function appendBatch(view: View, revision: number, writes: Write[]): Promise<boolean> {
  return transact('readwrite', async (store) => {
    const head = await promisifyRequest<Head | undefined>(store.get(view.id));
    if ((head?.revision ?? 0) !== revision) return false;
    store.put(JSON.stringify(writes), [view.id, revision]);
    store.put({ format: FORMAT, revision: revision + 1, view } satisfies Head, view.id);
    await promisifyRequest(store.transaction);
    return true;
  });
}

/** The latest first. */
export async function listTables(): Promise<View[]> {
  // Text keys sort before all arrays.
  const heads = await transact('readonly', (store) =>
    promisifyRequest<Head[]>(store.getAll(IDBKeyRange.upperBound([], true))),
  );
  return heads.map(({ view }) => view).sort((one, other) => other.at - one.at);
}

export async function deleteTable(id: string): Promise<void> {
  await transact('readwrite', (store) => {
    store.delete(id);
    store.delete(batchesOf(id));
    return promisifyRequest(store.transaction);
  });
  forgetStored(`.${id}`);
}
