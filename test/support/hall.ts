import { cpSync, globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';

const FIXTURE = join(import.meta.dirname, '../fixtures/storage/format-1-hall');

export const hallTables = JSON.parse(readFileSync(join(FIXTURE, 'tables.json'), 'utf8'));

/** Fills a folder as version 0.1 left it. Returns the path of the one database that has its tables. */
export function unpackHall(data) {
  cpSync(join(FIXTURE, 'data'), data, { recursive: true });
  return globSync(join(data, 'hall', `${'?'.repeat(64)}.sqlite`))[0];
}

export function inDatabase(file, task) {
  const database = new DatabaseSync(file);
  try {
    return task(database);
  } finally {
    database.close();
  }
}

/** Adds copies of one of the hall's tables, its alarm included, and returns their ids. */
export function multiplyTable(file, original, count) {
  const ids = Array.from({ length: count }, (_, index) =>
    index
      .toString(8)
      .padStart(20, '0')
      .replace(/\d/g, (digit) => 'abcdefgh'[digit]),
  );
  inDatabase(file, (database) => {
    const statements = [
      'INSERT INTO head SELECT $id, format, secrets FROM head WHERE id = $original',
      'INSERT INTO log SELECT $id, seq, events, replace(snapshot, $original, $id) FROM log WHERE id = $original',
      'INSERT INTO agenda SELECT $id, at FROM agenda WHERE id = $original',
    ].map((text) => database.prepare(text));
    database.exec('BEGIN');
    for (const id of ids) for (const statement of statements) statement.run({ id, original });
    database.exec('COMMIT');
  });
  return ids;
}
