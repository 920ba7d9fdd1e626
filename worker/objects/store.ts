import type { Store, Write } from '../../core/room/ports.ts';
import type { History } from '../../core/table/draft.ts';

/** Raise it only together with a migration from the previous format, and its fixtures. */
const FORMAT = 1;

export type Head = { readonly format: number; readonly secrets: string };
export type Row = {
  readonly seq: number;
  readonly events: string;
  readonly snapshot: string | null;
};

/** One table's rows, in a database of its own or in the hall's. */
export interface Shelf {
  /** Undefined if there is no table, in which case there is nothing else to read either. */
  head(): Head | undefined;
  /** In a database of its own, this also makes the SQL tables that the rows go in. */
  setHead(head: Head): void;
  /** In order, and all of them unless there is a limit. */
  rowsFrom(seq: number, limit?: number): Row[];
  lastSnapshotSeq(): number;
  add(row: Row): void;
  clear(): void;
}

/** SQLite's word for it. */
export const NO_LIMIT = -1;

export function storeOn(shelf: Shelf, storage: DurableObjectStorage): Store {
  function history(seq: number): History {
    const rows = shelf.rowsFrom(seq);
    const snapshot = rows[0]?.snapshot;
    if (!snapshot) throw new Error(`No snapshot is stored with event ${seq}`);
    return { opening: JSON.parse(snapshot), events: rows.flatMap((row) => JSON.parse(row.events)) };
  }

  function write({ entry, secrets }: Write): void {
    if (secrets) shelf.setHead({ format: FORMAT, secrets: JSON.stringify(secrets) });
    if (!entry) return;
    const { seq, events, snapshot } = entry;
    shelf.add({ seq, events, snapshot: snapshot ? JSON.stringify(snapshot) : null });
  }

  return {
    load() {
      const head = shelf.head();
      if (!head) return null;
      if (head.format !== FORMAT) throw new Error(`Storage format ${head.format} is unknown`);
      return { ...history(shelf.lastSnapshotSeq()), secrets: JSON.parse(head.secrets) };
    },
    save(change) {
      // A move is one statement, which is atomic without the cost of a savepoint.
      if (change.secrets) storage.transactionSync(() => write(change));
      else write(change);
    },
    history,
    eventsWith: (seq) => shelf.rowsFrom(seq, 1).flatMap((row) => JSON.parse(row.events)),
    erase: () => shelf.clear(),
  };
}
