import { expect, test } from 'vitest';
import { serve } from '../support/faults.ts';
import { talkOver } from '../support/socket.ts';

test('after a kill, the lobby has the tables that it should and no others', async () => {
  const { server, table, call } = await serve();
  const listed = (names) => table({ game: 'gomoku', listed: true }, names);
  const shown = async () => (await call('GET', '/lobby')).body.tables.map(({ view }) => view.id);
  const [waiting, live] = [await listed(['Ann']), await listed(['Ann', 'Bob'])];
  const [unlisted, deleted] = [await listed(['Ann']), await listed(['Ann'])];
  const left = await listed(['Ann']);
  const socket = new WebSocket(`${server.origin.replace('http', 'ws')}/api${left.path}/socket`);
  await new Promise((resolve) => socket.addEventListener('open', resolve));
  const talk = talkOver(socket);
  await talk.hello(left.host, left.tokens[0]);
  await talk.next(({ type }) => type === 'presence');
  await expect.poll(shown).toHaveLength(5);

  const [late] = await Promise.all([
    listed([]),
    unlisted.command(unlisted.host, { type: 'configure', listed: false }),
    deleted.command(deleted.host, { type: 'delete' }),
  ]);
  await server.kill();
  await server.restart();
  const atFirst = await shown();
  for (const { id } of [unlisted, deleted, left]) expect(atFirst).not.toContain(id);
  await expect
    .poll(async () => new Set(await shown()))
    .toEqual(new Set([waiting.id, live.id, late.id]));
});
