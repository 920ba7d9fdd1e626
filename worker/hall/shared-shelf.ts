import { relaysKey } from '../objects/relay-links.ts';
import { type Head, NO_LIMIT, type Row, type Shelf } from '../objects/store.ts';
import type { Agenda } from './agenda.ts';

// Without row ids a table's rows lie together, and a move changes one page of the database.
const SCHEMA = `
  CREATE TABLE IF NOT EXISTS head (
    id TEXT PRIMARY KEY, format INTEGER NOT NULL, secrets TEXT NOT NULL
  ) WITHOUT ROWID;
  CREATE TABLE IF NOT EXISTS log (
    id TEXT, seq INTEGER, events TEXT NOT NULL, snapshot TEXT, PRIMARY KEY (id, seq)
  ) WITHOUT ROWID;
`;

const ROWS_FROM = `
  SELECT seq, events, snapshot FROM log WHERE id = ? AND seq >= ? ORDER BY seq LIMIT ?`;
const LAST_SNAPSHOT = `
  SELECT seq FROM log WHERE id = ? AND snapshot NOT NULL ORDER BY seq DESC LIMIT 1`;

/** A database that holds every table. Returns the way to each one's shelf. */
export function sharedShelves(
  storage: DurableObjectStorage,
  agenda: Agenda,
): (id: string) => Shelf {
  const { sql, kv } = storage;
  sql.exec(SCHEMA);

  return (id) => ({
    head: () => sql.exec<Head>('SELECT format, secrets FROM head WHERE id = ?', id).toArray()[0],
    setHead: ({ format, secrets }) =>
      void sql.exec('REPLACE INTO head VALUES (?, ?, ?)', id, format, secrets),
    rowsFrom: (seq, limit = NO_LIMIT) => sql.exec<Row>(ROWS_FROM, id, seq, limit).toArray(),
    lastSnapshotSeq: () => sql.exec<Row>(LAST_SNAPSHOT, id).one().seq,
    add: ({ seq, events, snapshot }) =>
      void sql.exec('INSERT INTO log VALUES (?, ?, ?, ?)', id, seq, events, snapshot),
    clear: () =>
      storage.transactionSync(() => {
        sql.exec('DELETE FROM head WHERE id = ?', id);
        sql.exec('DELETE FROM log WHERE id = ?', id);
        agenda.forget(id);
        kv.delete(relaysKey(id));
      }),
  });
}
