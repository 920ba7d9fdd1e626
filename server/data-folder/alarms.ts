// Each object keeps its own alarm. workerd also indexes those of a class in one file, and rings by that.
import { existsSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { damageOf, filesIn, OBJECT_FILE, removeDatabase } from './databases.ts';

const SCHEMA = `CREATE TABLE IF NOT EXISTS _cf_ALARM (
  actor_id TEXT PRIMARY KEY, scheduled_time INTEGER, actor_name TEXT) WITHOUT ROWID`;
/** Times are in nanoseconds. */
const SPREAD = `
  UPDATE _cf_ALARM SET scheduled_time = (CAST($firstAt AS INTEGER) + place * CAST($gapMs AS INTEGER)) * 1000000
  FROM (
    SELECT actor_id AS id, row_number() OVER (ORDER BY scheduled_time) AS place
    FROM _cf_ALARM WHERE scheduled_time / 1000000 < $firstAt
  ) WHERE actor_id = id`;
/** By then workerd is up, and the players who are waiting for it are back. */
const FIRST_AFTER_MS = 2000;

/**
 * Readies a class's alarms while workerd is not running. It would ring all the overdue ones at once,
 * and run out of descriptors, so they are set `gapMs` apart.
 */
export function prepareAlarms(classFolder: string, gapMs: number): void {
  const file = join(classFolder, 'metadata.sqlite');
  const damage = damageOf(file);
  if (damage) {
    console.error(`${file} ${damage}, and is being made again.`);
    removeDatabase(file);
  }
  const objects = existsSync(file) ? null : filesIn(classFolder, OBJECT_FILE);
  if (objects?.length === 0) return;
  try {
    using database = new DatabaseSync(file);
    database.exec(`BEGIN; ${SCHEMA}`);
    if (objects) ringAll(database, objects);
    database.prepare(SPREAD).run({ firstAt: Date.now() + FIRST_AFTER_MS, gapMs });
    database.exec('COMMIT');
  } catch (error) {
    // Half an index would be taken for a whole one.
    if (objects) removeDatabase(file);
    throw error;
  }
}

/** workerd corrects the index when it finds that an object's own alarm is another, or none. */
function ringAll(database: DatabaseSync, objects: readonly string[]): void {
  const insert = database.prepare('INSERT INTO _cf_ALARM VALUES (?, ?, NULL)');
  // The most recently used come first.
  for (const path of objects) {
    insert.run(basename(path, '.sqlite'), -Math.round(statSync(path).mtimeMs));
  }
}
