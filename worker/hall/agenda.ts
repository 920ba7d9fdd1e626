const SCHEMA = `
  CREATE TABLE IF NOT EXISTS agenda (id TEXT PRIMARY KEY, at INTEGER NOT NULL) WITHOUT ROWID;
  CREATE INDEX IF NOT EXISTS agenda_by_time ON agenda (at);
`;

const NOTE = `
  INSERT INTO agenda VALUES (?, ?) ON CONFLICT DO UPDATE SET at = excluded.at WHERE excluded.at < at`;
const TAKE_DUE = `
  DELETE FROM agenda WHERE id IN (SELECT id FROM agenda WHERE at <= ? ORDER BY at LIMIT ?)
  RETURNING id`;

/** When each of the hall's tables is next to be woken. It stands in for their alarms. */
export class Agenda {
  readonly #sql: SqlStorage;

  constructor(sql: SqlStorage) {
    this.#sql = sql;
    sql.exec(SCHEMA);
  }

  /** As with an alarm, the earlier time stands. */
  note(id: string, at: number): void {
    this.#sql.exec(NOTE, id, at);
  }

  /** Strikes off the tables whose time has come, the longest overdue first, and returns their ids. */
  takeDue(now: number, limit: number): string[] {
    return Array.from(this.#sql.exec<{ id: string }>(TAKE_DUE, now, limit), ({ id }) => id);
  }

  forget(id: string): void {
    this.#sql.exec('DELETE FROM agenda WHERE id = ?', id);
  }
}
