import type { Store, Write } from '../../../core/room/ports.ts';
import type { MatchLog } from '../../../core/table/draft.ts';

/** Raise it only together with a migration from the previous format, and its fixtures. */
const FORMAT = 1;

// Integer keys and no indexes, because each index entry is billed as another row written.
const SCHEMA = `
  CREATE TABLE head (id INTEGER PRIMARY KEY, format INTEGER NOT NULL, secrets TEXT NOT NULL);
  CREATE TABLE log (seq INTEGER PRIMARY KEY, events TEXT NOT NULL, snapshot TEXT);
`;

type Head = { readonly format: number; readonly secrets: string };
type Row = { readonly seq: number; readonly events: string; readonly snapshot: string | null };

/** A table in its object's database. It makes no SQL table until there is something to keep. */
export function sqlStore(storage: DurableObjectStorage): Store {
  const { sql } = storage;
  const exists = (): boolean =>
    sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'head'").toArray().length > 0;

  function history(seq: number): MatchLog {
    const rows = sql.exec<Row>('SELECT * FROM log WHERE seq >= ? ORDER BY seq', seq).toArray();
    const snapshot = rows[0]?.snapshot;
    if (!snapshot) throw new Error(`No snapshot is stored with event ${seq}`);
    return { opening: JSON.parse(snapshot), events: rows.flatMap((row) => JSON.parse(row.events)) };
  }

  function write({ entry, secrets }: Write): void {
    if (secrets) {
      if (!exists()) sql.exec(SCHEMA);
      sql.exec('REPLACE INTO head VALUES (1, ?, ?)', FORMAT, JSON.stringify(secrets));
    }
    if (!entry) return;
    const { seq, events, snapshot } = entry;
    sql.exec(
      'INSERT INTO log VALUES (?, ?, ?)',
      seq,
      events,
      snapshot ? JSON.stringify(snapshot) : null,
    );
  }

  return {
    load() {
      if (!exists()) return null;
      const { format, secrets } = sql.exec<Head>('SELECT format, secrets FROM head').one();
      if (format !== FORMAT) throw new Error(`Storage format ${format} is unknown`);
      const { seq } = sql
        .exec<Row>('SELECT seq FROM log WHERE snapshot NOT NULL ORDER BY seq DESC LIMIT 1')
        .one();
      return { ...history(seq), secrets: JSON.parse(secrets) };
    },
    save(change) {
      // A move is one statement, which is atomic without the cost of a savepoint.
      if (change.secrets) storage.transactionSync(() => write(change));
      else write(change);
    },
    history,
    eventsWith: (seq) =>
      JSON.parse(sql.exec<Row>('SELECT events FROM log WHERE seq >= ? LIMIT 1', seq).one().events),
    // The runtime holds back every answer until this has gone through.
    erase: () => void storage.deleteAll(),
  };
}
