import { KEPT_CHAT_LINES } from '../../../core/limits.ts';
import { fromFormat1, type LogRow } from '../../../core/room/format-1.ts';
import type { Store, Write } from '../../../core/room/ports.ts';
import type { MatchLog } from '../../../core/table/draft.ts';
import type { TableEvent } from '../../../core/table/events.ts';

/** Raise it only together with a migration from the previous format, and its fixtures. */
const FORMAT = 2;

// Integer keys and no indexes, because each index entry is billed as another row written.
const FORMAT_1_SCHEMA = `
  CREATE TABLE head (id INTEGER PRIMARY KEY, format INTEGER NOT NULL, secrets TEXT NOT NULL);
  CREATE TABLE log (seq INTEGER PRIMARY KEY, events TEXT NOT NULL, snapshot TEXT);
`;
const FORMAT_2_SCHEMA = `
  CREATE TABLE matches (number INTEGER PRIMARY KEY, json TEXT NOT NULL);
  CREATE TABLE chat (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
`;

const NO_LIMIT = -1;

type Head = { readonly format: number; readonly secrets: string };

/** By object. It cannot be stored, and here it outlasts a hibernation for as long as the isolate does. */
const refusedAt = new Map<string, number>();

/** A table in its object's database. It makes no SQL table until there is something to keep. */
export function sqlStore({ storage, id }: DurableObjectState, erase: () => void): Store {
  const key = id.toString();
  const { sql } = storage;
  const exists = (): boolean =>
    sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'head'").toArray().length > 0;
  const head = (): Head => sql.exec<Head>('SELECT format, secrets FROM head').one();
  const parsed = <Value>(query: string, ...values: number[]): Value[] =>
    Array.from(sql.exec<{ json: string }>(query, ...values), ({ json }) => JSON.parse(json));
  const rowsBetween = (seq: number, lastSeq = Number.MAX_SAFE_INTEGER): LogRow[] =>
    sql
      .exec<LogRow>('SELECT * FROM log WHERE seq BETWEEN ? AND ? ORDER BY seq', seq, lastSeq)
      .toArray();

  function history(seq: number, lastSeq?: number): MatchLog {
    const rows = rowsBetween(seq, lastSeq);
    const snapshot = rows[0]?.snapshot;
    if (!snapshot) throw new Error(`No snapshot is stored with event ${seq}`);
    return { opening: JSON.parse(snapshot), events: rows.flatMap((row) => JSON.parse(row.events)) };
  }

  function write({ entry, secrets, match, said }: Write): void {
    if (secrets) {
      if (!exists()) sql.exec(FORMAT_1_SCHEMA + FORMAT_2_SCHEMA);
      sql.exec('REPLACE INTO head VALUES (1, ?, ?)', FORMAT, JSON.stringify(secrets));
    }
    if (entry) {
      const { seq, events, snapshot } = entry;
      sql.exec(
        'INSERT INTO log VALUES (?, ?, ?)',
        seq,
        events,
        snapshot ? JSON.stringify(snapshot) : null,
      );
    }
    if (match) sql.exec('INSERT INTO matches VALUES (?, ?)', match.number, JSON.stringify(match));
    if (said) {
      sql.exec('INSERT INTO chat VALUES (NULL, ?)', JSON.stringify(said));
      sql.exec('DELETE FROM chat WHERE id <= last_insert_rowid() - ?', KEPT_CHAT_LINES);
    }
  }

  function migrateFormat1(): void {
    const { secrets, rows, matches, chat } = fromFormat1(
      rowsBetween(0),
      JSON.parse(head().secrets),
    );
    sql.exec(FORMAT_2_SCHEMA);
    for (const { seq, events, snapshot } of rows)
      sql.exec('REPLACE INTO log VALUES (?, ?, ?)', seq, events, snapshot);
    for (const match of matches) write({ match });
    for (const said of chat) write({ said });
    write({ secrets });
  }

  return {
    load() {
      if (!exists()) return null;
      if (head().format === 1) storage.transactionSync(migrateFormat1);
      const { format, secrets } = head();
      if (format !== FORMAT) throw new Error(`Storage format ${format} is unknown`);
      const { seq } = sql
        .exec<LogRow>('SELECT seq FROM log WHERE snapshot NOT NULL ORDER BY seq DESC LIMIT 1')
        .one();
      return { ...history(seq), secrets: JSON.parse(secrets) };
    },
    save(change) {
      try {
        // A move is one statement, which is atomic without the cost of a savepoint.
        if (change.secrets || change.match || change.said)
          storage.transactionSync(() => write(change));
        else write(change);
        refusedAt.delete(key);
      } catch (error) {
        if (change.entry?.seq !== 0) refusedAt.set(key, refusedAt.get(key) ?? Date.now());
        throw error;
      }
    },
    refusedAt: () => refusedAt.get(key) ?? null,
    history,
    eventsFrom: (seq, commands) =>
      parsed<TableEvent[]>(
        'SELECT events AS json FROM log WHERE seq >= ? ORDER BY seq LIMIT ?',
        seq,
        commands,
      ).flat(),
    matches: (after, limit = NO_LIMIT) =>
      parsed('SELECT json FROM matches WHERE number > ? ORDER BY number LIMIT ?', after, limit),
    chat: () => parsed('SELECT json FROM chat ORDER BY id'),
    // Not an SQL table, which every table would pay rows for, watched or not.
    audience: () => storage.kv.get('audience'),
    saveAudience: (audience) => storage.kv.put('audience', audience),
    erase,
  };
}
