import {
  cpSync,
  existsSync,
  globSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect, onTestFinished, test } from 'vitest';
import { apiAt } from '../support/api.ts';
import { emptyFolder } from '../support/folder.ts';
import { startServer } from '../support/server.ts';

// `stored.test.ts` opens this folder whole. These are the upgrades that do not go smoothly.
const FIXTURE = join(import.meta.dirname, '../fixtures/storage/format-1');
const tables = JSON.parse(readFileSync(join(FIXTURE, 'tables.json'), 'utf8'));

function formerFolder() {
  const data = emptyFolder();
  cpSync(join(FIXTURE, 'data'), data, { recursive: true });
  return data;
}

/** Runs a statement in each of the objects' databases in a folder. */
function runIn(folder, statement) {
  return globSync(join(folder, `${'?'.repeat(64)}.sqlite`)).flatMap((file) => {
    const database = new DatabaseSync(file);
    const rows = database.prepare(statement).all();
    database.close();
    return rows;
  });
}

async function serve(data) {
  const server = await startServer({ data });
  onTestFinished(server.stop);
  const { call } = apiAt(server.origin);
  const recordOf = async ({ view }) => (await call('GET', `/tables/${view.id}/record`)).body;
  return { server, call, recordOf };
}

const filesIn = (data) => readdirSync(join(data, 'tables')).sort();

test('a damaged file is named and kept, and once it is set aside the upgrade goes through', async () => {
  const data = formerFolder();
  const [, , third] = filesIn(data);
  const damaged = join(data, 'tables', third);
  const sound = readFileSync(damaged);
  writeFileSync(damaged, 'This is no database.'.repeat(100));
  await expect(startServer({ data })).rejects.toThrow(`Cannot move ${damaged}`);
  // Those before it are in the hall alone, so nobody can play on in a stale copy.
  expect(filesIn(data)[0]).toBe(third);

  renameSync(damaged, `${damaged}.aside`);
  const { server, recordOf } = await serve(data);
  expect([filesIn(data), existsSync(join(data, 'id-key'))]).toEqual([[`${third}.aside`], false]);

  await server.kill();
  rmSync(`${damaged}.aside`);
  writeFileSync(damaged, sound);
  await server.restart();
  for (const table of tables) expect(await recordOf(table)).toMatchObject(table.record);
  expect(existsSync(join(data, 'tables'))).toBe(false);
});

test('a stale copy in the hall gives way to the table that was played on', async () => {
  const data = formerFolder();
  const { server, recordOf } = await serve(data);
  await server.kill();
  runIn(join(data, 'hall'), 'DELETE FROM log WHERE seq > 3');
  cpSync(join(FIXTURE, 'data'), data, { recursive: true });
  await server.restart();
  for (const table of tables) expect(await recordOf(table)).toMatchObject(table.record);
});

test('an old backup that is unpacked over the folder takes no move back', async () => {
  const data = formerFolder();
  const table = tables.find(({ view }) => view.game === 'three-dice' && view.status === 'playing');
  const { id, turn, seats } = table.view;
  const { server, call, recordOf } = await serve(data);
  const roll = { move: 'roll', ticket: seats[turn[0]].ticket };
  await call('POST', `/tables/${id}/moves`, table.tokens[turn[0]], roll);
  await server.kill();
  cpSync(join(FIXTURE, 'data'), data, { recursive: true });
  await server.restart();
  expect((await recordOf(table)).moves).toHaveLength(table.record.moves.length + 1);
});

test('clocks run out after an upgrade, though nobody asks for anything', async () => {
  const data = formerFolder();
  // Every time is set back by years, and with no heartbeat there is no outage to give back.
  const setBack = (column) => `${column} = replace(${column}, '":179', '":139')`;
  runIn(join(data, 'tables'), `UPDATE log SET ${setBack('events')}, ${setBack('snapshot')}`);
  rmSync(join(data, 'heartbeat'));
  const { view } = tables.find(({ view }) => view.game === 'gomoku' && view.status === 'playing');
  await serve(data);
  const timeouts = `SELECT seq FROM log WHERE id = '${view.id}' AND events LIKE '%timeout%'`;
  await expect.poll(() => runIn(join(data, 'hall'), timeouts)).toHaveLength(1);
});

test("somebody else's folder of that name is left alone", async () => {
  const data = emptyFolder();
  mkdirSync(join(data, 'tables'));
  writeFileSync(join(data, 'tables/oak.sqlite'), 'Mine');
  await serve(data);
  expect(readFileSync(join(data, 'tables/oak.sqlite'), 'utf8')).toBe('Mine');
});
