import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, globSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { expect, onTestFinished, test } from 'vitest';
import { timeLeftMs } from '../../core/table/clock.ts';
import { apiAt } from '../support/api.ts';
import { emptyFolder } from '../support/folder.ts';
import { hallTables, inDatabase, multiplyTable, unpackHall } from '../support/hall.ts';
import { CLI, startServer } from '../support/server.ts';

// `stored.test.ts` opens the hall's folder whole. These are the migrations that do not go smoothly.

const inPlay = (game) =>
  hallTables.find(({ view }) => view.game === game && view.status === 'playing');

async function serve(data, options) {
  const server = await startServer({ data, ...options });
  onTestFinished(server.stop);
  const { call } = apiAt(server.origin);
  const recordOf = async (id) => (await call('GET', `/tables/${id}/record`)).body;
  return { server, call, recordOf };
}

test('a large one shows its progress, goes on after a kill, and charges no clock', async () => {
  const data = emptyFolder();
  const { view, record } = inPlay('gomoku');
  const ids = multiplyTable(unpackHall(data), view.id, 700);
  const stoppedAt = Number(readFileSync(join(data, 'heartbeat'), 'utf8'));
  const killed = spawn(process.execPath, [CLI, 'serve', '--port', '0', '--data', data]);
  expect(String(await once(killed.stdout, 'data'))).toMatch(/: 612 to go/);
  killed.kill('SIGKILL');
  await once(killed, 'close');

  const { server, call, recordOf } = await serve(data, { ulimit: '-n 400' });
  expect(Number(/(\d+) to go/.exec(server.output)[1])).toBeLessThan(612);
  for (const id of ids) expect(await recordOf(id)).toMatchObject({ ...record, id });
  const { seats, result } = (await call('GET', `/tables/${ids[0]}`)).body;
  const timeLeft = (players) => players.map(({ clock }) => timeLeftMs(clock, stoppedAt));
  expect([result, timeLeft(seats)]).toEqual([null, timeLeft(view.seats)]);
  expect(globSync(join(data, 'hall*'))).toEqual([]);
  expect(server.output).not.toMatch(/error|exception/i);
});

test('a damaged file is named and kept, and once it is restored the migration goes through', async () => {
  const data = emptyFolder();
  const file = unpackHall(data);
  writeFileSync(file, 'This is no database.'.repeat(100));
  await expect(startServer({ data })).rejects.toThrow(`Cannot move the tables out of ${file}`);
  expect(existsSync(file)).toBe(true);

  unpackHall(data);
  const { recordOf } = await serve(data);
  for (const { view, record } of hallTables) expect(await recordOf(view.id)).toMatchObject(record);
});

test('a disk that fills on the way loses nothing', async () => {
  const data = emptyFolder();
  unpackHall(data);
  await expect(startServer({ data, ulimit: '-f 70' })).rejects.toThrow('If the disk is full');
  const { recordOf } = await serve(data);
  for (const { view, record } of hallTables) expect(await recordOf(view.id)).toMatchObject(record);
});

test('a table that was played on in the hall replaces its stale copy', async () => {
  const data = emptyFolder();
  inDatabase(unpackHall(data), (hall) => hall.exec('DELETE FROM log WHERE seq > 3'));
  const { server, recordOf } = await serve(data);
  await server.kill();
  unpackHall(data);
  await server.restart();
  for (const { view, record } of hallTables) expect(await recordOf(view.id)).toMatchObject(record);
});

test('an old backup that is unpacked over the folder takes no move back', async () => {
  const data = emptyFolder();
  unpackHall(data);
  const { view, tokens, record } = inPlay('three-dice');
  const [seat] = view.turn;
  const { server, call, recordOf } = await serve(data);
  const roll = { move: 'roll', ticket: view.seats[seat].ticket };
  await call('POST', `/tables/${view.id}/moves`, tokens[seat], roll);
  await server.kill();
  unpackHall(data);
  await server.restart();
  expect((await recordOf(view.id)).moves).toHaveLength(record.moves.length + 1);
});

test('running clocks get their alarms after a migration, though nobody asks for anything', async () => {
  const data = emptyFolder();
  unpackHall(data);
  await serve(data);
  const alarms = () =>
    inDatabase(join(data, 'tables/metadata.sqlite'), (index) =>
      index.prepare('SELECT actor_name AS id FROM _cf_ALARM').all(),
    );
  await expect.poll(alarms).toContainEqual({ id: inPlay('gomoku').view.id });
});

test('a folder that version 0.1 is still serving is left alone', async () => {
  const data = emptyFolder();
  const file = unpackHall(data);
  using index = new DatabaseSync(join(data, 'hall/metadata.sqlite'));
  index.exec('SELECT * FROM _cf_ALARM');
  await expect(startServer({ data })).rejects.toThrow('Another Tableside server');
  expect(existsSync(file)).toBe(true);
});

test("somebody else's folder of that name is left alone", async () => {
  const data = emptyFolder();
  mkdirSync(join(data, 'hall'));
  writeFileSync(join(data, 'hall/oak.sqlite'), 'Mine');
  await serve(data);
  expect(readFileSync(join(data, 'hall/oak.sqlite'), 'utf8')).toBe('Mine');
});
