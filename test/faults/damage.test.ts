import { globSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { prepareAlarms } from '../../server/data-folder/alarms.ts';
import { useCommand } from '../support/command.ts';
import { serve } from '../support/faults.ts';
import { emptyFolder } from '../support/folder.ts';
import { inDatabase } from '../support/hall.ts';

const kit = useCommand({ serve: false });

const objectsIn = ({ data }, folder) => globSync(join(data, folder, `${'?'.repeat(64)}.sqlite`));
const fileOf = (server, { id }) =>
  objectsIn(server, 'tables').find((file) => readFileSync(file).includes(id));
const alarmsIn = (folder) =>
  inDatabase(join(folder, 'metadata.sqlite'), (index) =>
    index
      .prepare('SELECT actor_id AS id, scheduled_time / 1000000 AS at FROM _cf_ALARM ORDER BY at')
      .all(),
  );

test.each([
  ['is empty', (file) => truncateSync(file)],
  ['is cut short', (file) => truncateSync(file, statSync(file).size - 4096)],
  ['is not a database', (file) => writeFileSync(file, 'Not one. '.repeat(1000))],
  ['is corrupt', (file) => writeFileSync(file, readFileSync(file).fill(7, 4096))],
])('a file that %s is named, harms only its own table, and can be restored', async (flaw, harm) => {
  const { server, table, call, health } = await serve();
  const [hurt, other] = [
    await table({ game: 'gomoku' }, ['Ada', 'Bo']),
    await table({ game: 'gomoku' }, ['Cy', 'Di']),
  ];
  await hurt.play('h8');
  const backup = join(emptyFolder(), 'backup');
  await kit.run(['backup', backup, '--data', server.data]);
  await server.signal('SIGTERM');
  const file = fileOf(server, hurt);
  harm(file);
  await server.restart();

  expect((await call('GET', hurt.path)).status).toBe(500);
  await expect.poll(() => server.output).toMatch(new RegExp(`${file}.* ${flaw}`));
  await expect.poll(health).toBe('storage-damaged');
  await other.play('h8', 'h9');

  await server.signal('SIGTERM');
  const restored = await kit.run(['restore', backup, '--damaged', '--data', server.data]);
  expect(restored).toMatchObject({ code: 0, out: expect.stringContaining('1 database ') });
  await server.restart();
  expect([(await hurt.view()).match.ply, (await other.view()).match.ply]).toEqual([1, 2]);
  expect(await health()).toBe(200);
});

test('a damaged lobby is made again', async () => {
  const { server, table, call, health } = await serve();
  const made = await table({ game: 'gomoku', listed: true }, ['Ada']);
  const listed = async () => (await call('GET', '/lobby')).body.tables.map(({ view }) => view.id);
  await expect.poll(listed).toEqual([made.id]);
  await server.signal('SIGTERM');
  const [file] = objectsIn(server, 'lobby');
  writeFileSync(file, 'Not one. '.repeat(1000));
  await server.restart();
  await expect.poll(() => server.output).toContain(`${file} is not a database`);
  await made.sit('Bo');
  await expect.poll(listed).toEqual([made.id]);
  expect(await health()).toBe(200);
});

test('a damaged index of alarms is made again, and time runs out though nobody asks', async () => {
  const { server, table } = await serve();
  const timed = await table({ game: 'gomoku', clock: { perMoveMs: 3000 } }, ['Ada', 'Bo']);
  await table({ game: 'gomoku' });
  await timed.view(timed.tokens[0]);
  await server.signal('SIGTERM');
  const [tables, file] = [join(server.data, 'tables'), fileOf(server, timed)];
  const [, expiry] = alarmsIn(tables);
  writeFileSync(join(tables, 'metadata.sqlite'), 'Not one. '.repeat(1000));
  await server.restart();

  await expect.poll(() => server.output).toContain('metadata.sqlite is not a database');
  const ends = () =>
    inDatabase(file, (log) => log.prepare("SELECT 1 FROM log WHERE events LIKE '%timeout%'").all());
  await expect.poll(() => alarmsIn(tables), { timeout: 50_000 }).toEqual([expiry]);
  expect(ends()).toHaveLength(1);
  expect(server.output).not.toMatch(/"error"|exception/);
});

test('overdue alarms are set apart in their order, and later ones are left alone', () => {
  const folder = emptyFolder();
  const files = [1, 2, 3].map((n) => join(folder, `${String(n).repeat(64)}.sqlite`));
  for (const file of files) writeFileSync(file, '');
  const [first, second, later] = files.map((file) => basename(file, '.sqlite'));
  const tomorrow = Date.now() + 86_400_000;
  prepareAlarms(folder, 10);
  inDatabase(join(folder, 'metadata.sqlite'), (index) => {
    const set = index.prepare('UPDATE _cf_ALARM SET scheduled_time = ? WHERE actor_id = ?');
    for (const [at, id] of [
      [2, second],
      [1, first],
      [tomorrow, later],
    ])
      set.run(BigInt(at) * 1_000_000n, id);
  });
  const before = Date.now();
  prepareAlarms(folder, 10);
  const alarms = alarmsIn(folder);
  expect(alarms.map(({ id }) => id)).toEqual([first, second, later]);
  expect(alarms[0].at).toBeGreaterThan(before);
  expect([alarms[1].at - alarms[0].at, alarms[2].at]).toEqual([10, tomorrow]);
});

test('many times more overdue alarms than descriptors all ring', async () => {
  const { server, table } = await serve({ ulimit: '-n 400' });
  for (let count = 0; count < 200; count++) await table({ game: 'gomoku' });
  await server.signal('SIGTERM');
  const tables = join(server.data, 'tables');
  const alarms = alarmsIn(tables);
  inDatabase(join(tables, 'metadata.sqlite'), (index) =>
    index.exec('UPDATE _cf_ALARM SET scheduled_time = 1'),
  );
  await server.restart();
  await expect.poll(() => alarmsIn(tables), { timeout: 40_000 }).toEqual(alarms);
  expect(server.output).not.toMatch(/error|exception|open files/i);
});
