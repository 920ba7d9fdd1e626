import { expect, onTestFinished, test } from 'vitest';
import { apiAt } from '../support/api.ts';
import { openAt } from '../support/dial.ts';
import { FLOODS, startFlood } from '../support/floods.ts';
import { startServer } from '../support/server.ts';

// How long the moves take is for `npm run bench:flood` to say.
test.each(Object.keys(FLOODS))('a flood of %s is cut off, and its table plays on', async (name) => {
  const server = await startServer({ flags: [] });
  onTestFinished(server.stop);
  const made = await apiAt(server.origin).table({ game: 'gomoku' }, ['Ada', 'Bo']);
  const bo = await openAt(server, made);
  await bo.hello(made.tokens[1]);
  const flood = await startFlood(name, `${server.origin}/api${made.path}/socket`, 3);
  onTestFinished(flood.stop);

  await made.play('h8', 'a1');
  await expect.poll(flood.cuts).toBeGreaterThanOrEqual(3);
  await made.play('i8', 'a2');
  const seen = () => bo.events().flatMap(({ move }) => move ?? []);
  await expect.poll(seen).toEqual(['h8', 'a1', 'i8', 'a2']);
  expect(server.output).not.toMatch(/error|crashed/i);
});
