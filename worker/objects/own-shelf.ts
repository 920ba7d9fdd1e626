import { type Head, NO_LIMIT, type Row, type Shelf } from './store.ts';

// Integer keys and no indexes, because each index entry is billed as another row written.
const SCHEMA = `
  CREATE TABLE head (id INTEGER PRIMARY KEY, format INTEGER NOT NULL, secrets TEXT NOT NULL);
  CREATE TABLE log (seq INTEGER PRIMARY KEY, events TEXT NOT NULL, snapshot TEXT);
`;

/** A database that holds one table. It makes no SQL table until there is something to keep. */
export function ownShelf(storage: DurableObjectStorage): Shelf {
  const { sql } = storage;
  const exists = (): boolean =>
    sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'head'").toArray().length > 0;

  return {
    head: () => (exists() ? sql.exec<Head>('SELECT format, secrets FROM head').one() : undefined),
    setHead({ format, secrets }) {
      if (!exists()) sql.exec(SCHEMA);
      sql.exec('REPLACE INTO head VALUES (1, ?, ?)', format, secrets);
    },
    rowsFrom: (seq, limit = NO_LIMIT) =>
      sql.exec<Row>('SELECT * FROM log WHERE seq >= ? ORDER BY seq LIMIT ?', seq, limit).toArray(),
    lastSnapshotSeq: () =>
      sql.exec<Row>('SELECT seq FROM log WHERE snapshot NOT NULL ORDER BY seq DESC LIMIT 1').one()
        .seq,
    add: ({ seq, events, snapshot }) =>
      void sql.exec('INSERT INTO log VALUES (?, ?, ?)', seq, events, snapshot),
    // The runtime holds back every answer until this has gone through.
    clear: () => void storage.deleteAll(),
  };
}
