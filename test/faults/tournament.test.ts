import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { apiAt } from '../support/api.ts';
import { startServer } from '../support/server.ts';
import { tournamentAt } from '../support/tournament.ts';

const SHOW_UP_MS = 4000;

test('through kill -9, a result counts once and nobody forfeits for the outage', {
  timeout: 90_000,
}, async () => {
  const server = await startServer();
  onTestFinished(() => server.stop());
  const settings = { rounds: 2, showUpMs: SHOW_UP_MS };
  const event = await tournamentAt(apiAt(server.origin), settings, ['Ann', 'Bob', 'Cy', 'Di']);
  await event.command({ type: 'start' });
  const [resigned, unattended] = await event.running();
  await event.resign(resigned, 1);
  await server.kill();
  await sleep(SHOW_UP_MS);
  await server.restart();

  expect((await event.table(unattended)).status).toBe('playing');
  await event.play(unattended);
  await expect.poll(async () => (await event.view()).round, { timeout: 30_000 }).toBe(2);
  const { standings, entrants } = await event.view();
  expect(standings.map(({ points }) => points)).toEqual([1, 1, 0, 0]);
  expect(entrants.map(({ status }) => status)).toEqual(Array(4).fill('active'));
});
