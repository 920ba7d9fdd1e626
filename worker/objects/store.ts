import type { Store, Write } from '../../core/room/ports.ts';
import type { History } from '../../core/table/draft.ts';

/** Raise it only together with a migration from the previous format, and its fixtures. */
const FORMAT = 1;

// Integer keys and no indexes, because each index entry is billed as another row written.
const SCHEMA = `
  CREATE TABLE head (id INTEGER PRIMARY KEY, format INTEGER NOT NULL, secrets TEXT NOT NULL);
  CREATE TABLE log (seq INTEGER PRIMARY KEY, events TEXT NOT NULL, snapshot TEXT);
`;

/** A table's storage. It makes no SQL table until there is something to keep. */
export function sqlStore(storage: DurableObjectStorage): Store {
  const { sql } = storage;
  let exists = sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'head'").toArray().length > 0;

  function history(seq: number): History {
    const rows = sql
      .exec<{ events: string }>('SELECT events FROM log WHERE seq >= ? ORDER BY seq', seq)
      .toArray();
    const { snapshot } = sql
      .exec<{ snapshot: string }>('SELECT snapshot FROM log WHERE seq >= ? LIMIT 1', seq)
      .one();
    return { opening: JSON.parse(snapshot), events: rows.flatMap((row) => JSON.parse(row.events)) };
  }

  function write({ entry, secrets }: Write): void {
    if (!exists) sql.exec(SCHEMA);
    if (entry) {
      const snapshot = entry.snapshot ? JSON.stringify(entry.snapshot) : null;
      sql.exec('INSERT INTO log VALUES (?, ?, ?)', entry.seq, entry.events, snapshot);
    }
    if (secrets) sql.exec('REPLACE INTO head VALUES (1, ?, ?)', FORMAT, JSON.stringify(secrets));
  }

  return {
    load() {
      if (!exists) return null;
      const head = sql.exec<{ format: number; secrets: string }>('SELECT * FROM head').one();
      if (head.format !== FORMAT) throw new Error(`Storage format ${head.format} is unknown`);
      const { seq } = sql
        .exec<{ seq: number }>(
          'SELECT seq FROM log WHERE snapshot NOT NULL ORDER BY seq DESC LIMIT 1',
        )
        .one();
      return { ...history(seq), secrets: JSON.parse(head.secrets) };
    },
    save(change) {
      // A move is one statement, which is atomic without the cost of a savepoint.
      if (exists && !change.secrets) write(change);
      else storage.transactionSync(() => write(change));
      exists = true;
    },
    history,
    eventsWith(seq) {
      const { events } = sql
        .exec<{ events: string }>('SELECT events FROM log WHERE seq >= ? ORDER BY seq LIMIT 1', seq)
        .one();
      return JSON.parse(events);
    },
    erase() {
      exists = false;
      // The runtime holds back every answer until this has gone through.
      void storage.deleteAll();
    },
  };
}
