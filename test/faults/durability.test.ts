import { cpSync, globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openAt } from '../support/dial.ts';
import { serve } from '../support/faults.ts';
import { emptyFolder } from '../support/folder.ts';
import { playUnderFire } from './under-fire.ts';

test('kills under load lose no acknowledged move and leave no table stuck', async () => {
  const { acknowledged, problems } = await playUnderFire({ tables: 10, kills: 3 });
  expect(problems).toEqual([]);
  expect(acknowledged).toBeGreaterThan(10);
});

test('a write that finds no room is an error, and the match goes on once there is some', async () => {
  // No file can grow past 512 blocks, which fails a write just as a full disk does.
  const { server, table, call } = await serve({ ulimit: '-f 512' });
  const made = await table({ game: 'frogs', seats: 1 }, ['Ada']);
  let view = await made.view();
  let refusal = '';
  while (!refusal) {
    const move = { move: view.match.ply % 2 === 0 ? '3' : 'undo', ticket: view.seats[0].ticket };
    const { status, body } = await call('POST', `${made.path}/moves`, made.tokens[0], move);
    if (status === 200) view = body;
    else refusal = `${status} ${body.error.code}`;
  }
  expect(refusal).toBe('500 server-error');
  await expect.poll(() => server.output).toContain(`{"level":"error","table":"${made.id}"`);
  await server.kill();
  server.ulimit = undefined;
  await server.restart();
  expect((await made.record()).moves).toHaveLength(view.match.ply);
  expect((await made.play('restart')).match.ply).toBe(view.match.ply + 1);
});

test('a move by socket that finds no room is shown to nobody, and is logged', async () => {
  const { server, table } = await serve({ ulimit: '-f 512' });
  const made = await table({ game: 'frogs', seats: 1 }, ['Ada']);
  const talk = await openAt(server, made);
  let { ticket } = (await talk.hello(made.tokens[0])).view.seats[0];
  const shown = () => talk.events().filter(({ type }) => type === 'moved');
  while (!talk.isClosed) {
    const move = shown().length % 2 === 0 ? '3' : 'undo';
    await talk.command({ type: 'move', move, ticket }).catch(() => {});
    ticket = shown().at(-1).seq;
  }
  await expect.poll(() => server.output).toContain(`{"level":"error","table":"${made.id}"`);
  await server.kill();
  server.ulimit = undefined;
  await server.restart();
  expect((await made.record()).moves).toHaveLength(shown().length);
});

test("a deleted table's chat and moves are in no file", async () => {
  const { server, table, call } = await serve();
  const made = await table({ game: 'gomoku', listed: true }, ['Ada', 'Bo']);
  await made.play('h8', 'n13');
  await made.command(made.tokens[0], { type: 'chat', text: 'Between us' });
  await expect.poll(async () => JSON.stringify(await call('GET', '/lobby'))).toContain('"n13"');
  // workerd removes a database and makes it again to empty it, so a listed file may be gone.
  const holds = (file, text) => {
    try {
      return readFileSync(file).includes(text);
    } catch (error) {
      if (error.code === 'ENOENT') return false;
      throw error;
    }
  };
  const filesWith = (text) =>
    globSync(join(server.data, '**/*.sqlite*')).filter((file) => holds(file, text));
  const traces = () => ['"n13"', 'Between us'].map((text) => filesWith(text).length > 0);
  expect(traces()).toEqual([true, true]);
  await made.command(made.host, { type: 'delete' });
  expect(traces()).toEqual([false, false]);
});

test('a copy of the data folder restores every table, seat and invitation', async () => {
  const { server, table } = await serve();
  const playing = await table({ game: 'pig', clock: { perMoveMs: 600_000 } }, ['Ada', 'Bo']);
  const waiting = await table({ game: 'gomoku' }, ['Cy']);
  const { turn, seats } = await playing.play('roll', 'roll');
  const record = await playing.record();
  await server.signal('SIGTERM');
  const backup = emptyFolder();
  cpSync(server.data, backup, { recursive: true });
  await server.stop();

  const { call } = await serve({ data: backup });
  expect((await call('GET', `${playing.path}/record`)).body).toMatchObject(record);
  const roll = { move: 'roll', ticket: seats[turn[0]].ticket };
  expect((await call('POST', `${playing.path}/moves`, playing.tokens[turn[0]], roll)).status).toBe(
    200,
  );
  const guest = { name: 'Di', invite: waiting.invite };
  expect((await call('POST', `${waiting.path}/seats`, 'd'.repeat(32), guest)).body).toEqual({
    seat: 1,
  });
});
