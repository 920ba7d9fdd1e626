import {
  cpSync,
  existsSync,
  globSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect, onTestFinished, test } from 'vitest';
import { apiAt } from '../support/api.ts';
import { startServer } from '../support/server.ts';

// `stored.test.ts` opens this folder whole. These are the upgrades that do not go smoothly.
const FIXTURE = join(import.meta.dirname, '../fixtures/storage/format-1');
const tables = JSON.parse(readFileSync(join(FIXTURE, 'tables.json'), 'utf8'));

function emptyFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'tableside-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

function formerFolder() {
  const data = emptyFolder();
  cpSync(join(FIXTURE, 'data'), data, { recursive: true });
  return data;
}

async function serve(data) {
  const server = await startServer({ data });
  onTestFinished(server.stop);
  const { call } = apiAt(server.origin);
  const recordOf = async ({ view }) => (await call('GET', `/tables/${view.id}/record`)).body;
  return { server, call, recordOf };
}

test('a damaged file is named, nothing is lost, and without it the upgrade goes through', async () => {
  const data = formerFolder();
  const damaged = join(data, 'tables', `${'8'.repeat(64)}.sqlite`);
  writeFileSync(damaged, 'This is no database.'.repeat(100));
  await expect(startServer({ data })).rejects.toThrow(`Cannot move ${damaged}`);
  rmSync(damaged);
  const { recordOf } = await serve(data);
  for (const table of tables) expect(await recordOf(table)).toMatchObject(table.record);
  expect(['tables', 'id-key'].filter((name) => existsSync(join(data, name)))).toEqual([]);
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

test('every table is on the agenda, so that its clock runs out with nobody there', async () => {
  const data = formerFolder();
  await (await serve(data)).server.kill();
  const [file] = globSync(join(data, 'hall', `${'?'.repeat(64)}.sqlite`));
  const hall = new DatabaseSync(file);
  const ids = hall.prepare('SELECT id FROM agenda ORDER BY id').all();
  hall.close();
  expect(ids.map(({ id }) => id)).toEqual(tables.map(({ view }) => view.id).sort());
});

test("somebody else's folder of that name is left alone", async () => {
  const data = emptyFolder();
  mkdirSync(join(data, 'tables'));
  writeFileSync(join(data, 'tables/oak.sqlite'), 'Mine');
  await serve(data);
  expect(readFileSync(join(data, 'tables/oak.sqlite'), 'utf8')).toBe('Mine');
});
