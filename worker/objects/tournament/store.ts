import type { TournamentStore } from '../../../core/tournament/persistence.ts';

/** Raise it only together with a migration from the previous format, and its fixtures. */
const FORMAT = 1;

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS parts (number INTEGER PRIMARY KEY, format INTEGER NOT NULL, json TEXT NOT NULL)
`;

/** A tournament in its object's database. It makes no SQL table until there is something to keep. */
export function sqlStore(storage: DurableObjectStorage, erase: () => void): TournamentStore {
  const { sql } = storage;
  return {
    load() {
      if (sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'parts'").next().done) return [];
      const rows = sql.exec<{ format: number; json: string }>(
        'SELECT * FROM parts ORDER BY number',
      );
      return Array.from(rows, ({ format, json }) => {
        if (format !== FORMAT) throw new Error(`Storage format ${format} is unknown`);
        return JSON.parse(json);
      });
    },
    save: (parts) =>
      storage.transactionSync(() => {
        sql.exec(SCHEMA);
        for (const [number, part] of parts)
          sql.exec('REPLACE INTO parts VALUES (?, ?, ?)', number, FORMAT, JSON.stringify(part));
      }),
    erase,
  };
}
