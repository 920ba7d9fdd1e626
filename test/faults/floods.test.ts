import { expect, onTestFinished, test } from 'vitest';
import { apiAt } from '../support/api.ts';
import { openAt } from '../support/dial.ts';
import { FLOODS, startFlood } from '../support/floods.ts';
import { startServer } from '../support/server.ts';

// How long the moves take is for `npm run bench:flood` to say.
test.each(Object.keys(FLOODS))('a table is joined and played under a flood of %s', async (name) => {
  const server = await startServer({ flags: [], ulimit: '-n 400' });
  onTestFinished(server.stop);
  const made = await apiAt(server.origin).table({ game: 'gomoku' }, ['Ada', 'Bo']);
  const classmate = await openAt(server, made, { localAddress: '127.0.0.2' });
  const flood = await startFlood(name, `${server.origin}/api${made.path}/socket`, 25);
  onTestFinished(flood.stop);
  await expect.poll(flood.sentBytes).toBeGreaterThan(10_000_000);

  const newcomer = await openAt(server, made);
  for (const talk of [classmate, newcomer]) await talk.hello();
  await made.play('h8', 'a1', 'i8');
  for (const talk of [classmate, newcomer]) {
    await expect.poll(talk.moves).toEqual(['h8', 'a1', 'i8']);
  }
  expect((await fetch(made.url)).status).toBe(200);
  expect(server.output).not.toMatch(/error|crashed/i);
});

test.each(['junk', 'pings', 'control frames'])(
  'a socket that floods with %s is cut off',
  async (name) => {
    const server = await startServer({ flags: [] });
    onTestFinished(server.stop);
    const made = await apiAt(server.origin).table({ game: 'pig' });
    const { open, bytes } = FLOODS[name];
    const socket = await open(`${server.origin}/api${made.path}/socket`);
    socket
      .on('error', () => {})
      .resume()
      .write(Buffer.concat(Array(10_000).fill(bytes)));
    await expect.poll(() => socket.closed).toBe(true);
  },
);
