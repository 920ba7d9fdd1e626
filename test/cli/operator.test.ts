import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { useCommand } from '../support/command.ts';
import { tournamentAt } from '../support/tournament.ts';

const kit = useCommand();
const operator = (...args) => kit.run(['operator', ...args, '--data', kit.server.data]);
const keyFile = () => join(kit.server.data, 'operator-key');
const key = () => readFileSync(keyFile(), 'utf8').trim();
const shown = async () =>
  (await kit.api.call('GET', '/lobby')).body.tables.map(({ view }) => view.id);

async function listedTable(name) {
  const made = await kit.table({ game: 'gomoku', listed: true }, [name]);
  await expect.poll(shown).toContain(made.id);
  return made;
}

test('a listed table is shown, and once unlisted its host cannot list it again', async () => {
  const made = await listedTable('spam.example');
  await expect
    .poll(async () => (await operator('tables')).out)
    .toMatch(new RegExp(`${made.id} +gomoku +waiting +0 watching +spam.example`));
  expect(await operator('unlist', made.link)).toMatchObject({ code: 0 });
  expect(await shown()).not.toContain(made.id);
  await expect(made.command(made.host, { type: 'configure', listed: true })).rejects.toThrow(
    'barred',
  );
  expect(await made.sit('Bo')).toBe(1);
});

test('any table can be deleted, listed or not', async () => {
  const made = await kit.table({ game: 'pig' }, ['Ada']);
  expect(await operator('delete', made.id)).toMatchObject({ code: 0 });
  await expect(made.view()).rejects.toThrow('no-table');
  expect(await operator('delete', made.id)).toMatchObject({
    code: 1,
    err: 'There is no such table.\n',
  });
});

test('a tournament is deleted by its link', async () => {
  const event = await tournamentAt(kit.api, { rounds: 1 });
  expect(await operator('delete', event.url)).toMatchObject({ code: 0 });
  await expect(event.view()).rejects.toThrow('no-tournament');
});

test('the lobby stays off through a restart, and comes back with its tables', async () => {
  const made = await listedTable('Ada');
  await operator('lobby', 'off');
  await kit.server.kill();
  await kit.server.restart();
  expect(await shown()).toEqual([]);
  expect(await operator('tables')).toMatchObject({
    out: expect.stringContaining(made.id),
    err: expect.stringContaining('lobby is off'),
  });
  await operator('lobby', 'on');
  expect(await shown()).toContain(made.id);
});

test('the key is private, and only it is let in', async () => {
  expect(statSync(keyFile()).mode & 0o077).toBe(0);
  expect(kit.server.output).not.toContain(key());
  const { id, host } = await kit.table({ game: 'pig' });
  for (const token of [undefined, host]) {
    for (const route of [
      'GET /tables',
      'GET /metrics',
      'POST /lobby',
      `POST /tables/${id}/delete`,
    ]) {
      const [method, path] = route.split(' ');
      expect((await kit.api.call(method, `/operator${path}`, token)).status).toBe(401);
    }
  }
  const remote = (env) => kit.run(['operator', 'tables', '--server', kit.server.origin], '', env);
  expect(await remote({})).toMatchObject({
    code: 1,
    err: expect.stringContaining('_OPERATOR_KEY'),
  });
  expect((await remote({ TABLESIDE_OPERATOR_KEY: key() })).code).toBe(0);
});

test("metrics are in Prometheus's format, and count", async () => {
  async function read() {
    const headers = { authorization: `Bearer ${key()}` };
    return (await fetch(`${kit.server.origin}/api/operator/metrics`, { headers })).text();
  }
  const text = await read();
  expect(text).toMatch(/^(# HELP (\w+) .+\n# TYPE \2 (counter|gauge)\n\2 [\d.]+\n)+$/);
  expect(text).toContain('\ntableside_can_store 1\n');
  const requests = (all) => Number(/^tableside_requests_total (\d+)/m.exec(all)[1]);
  await expect.poll(async () => requests(await read())).toBeGreaterThan(requests(text));
});
