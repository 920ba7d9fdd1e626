import { runInDurableObject } from 'cloudflare:test';
import { env, withEnv } from 'cloudflare:workers';
import { expect, test, vi } from 'vitest';
import worker from '../../worker/index.ts';
import { heartbeat } from '../../worker/objects/stubs.ts';
import { tournamentAt } from '../support/tournament.ts';
import {
  GOMOKU,
  hibernate,
  inside,
  ORIGIN,
  stopClock,
  verdict,
  visitor,
  watchLog,
} from './harness.ts';

const KEY = 'k'.repeat(32);
const OVER_QUOTA = new Error('Exceeded allowed rows written in Durable Objects free tier.');

test("the operator's routes exist only with the secret", async () => {
  const { id } = await visitor().table(GOMOKU);
  const statusOf = async (OPERATOR_KEY, method, path, key = KEY) => {
    const bindings = { ...env, OPERATOR_KEY };
    const init = { method, headers: { authorization: `Bearer ${key}` } };
    const request = new Request(`${ORIGIN}/api/operator${path}`, init);
    return (await withEnv(bindings, () => worker.fetch(request, bindings))).status;
  };
  const deletion = ['POST', `/tables/${id}/delete`];
  expect(await statusOf(undefined, ...deletion)).toBe(404);
  expect(await statusOf('', ...deletion, '')).toBe(404);
  expect(await statusOf(KEY, ...deletion, 'x'.repeat(32))).toBe(401);
  expect(await statusOf(KEY, 'GET', '/metrics')).toBe(404);
  expect(await statusOf(KEY, ...deletion)).toBe(200);
  expect(verdict(await visitor().call('GET', `/tables/${id}`))).toBe('404 no-table');

  const { path } = await tournamentAt(visitor(), {});
  expect(await statusOf(KEY, 'POST', `${path}/delete`, 'x'.repeat(32))).toBe(401);
  expect(await statusOf(KEY, 'POST', `${path}/delete`)).toBe(200);
  expect(verdict(await visitor().call('GET', path))).toBe('404 no-tournament');
});

test("a move over the day's quota says so, and its player is not charged from then on", async () => {
  const pass = stopClock();
  watchLog();
  const { table, call } = visitor();
  const made = await table({ ...GOMOKU, clock: { perMoveMs: 600_000 } }, ['Ada', 'Bo']);
  const { ticket } = (await made.view(made.tokens[0])).seats[0];
  pass(100_000);
  await inside(made, (_, { storage }) => {
    vi.spyOn(storage.sql, 'exec').mockImplementation(() => {
      throw OVER_QUOTA;
    });
  });
  const refused = await call('POST', `${made.path}/moves`, made.tokens[0], { move: 'h8', ticket });
  expect(verdict(refused)).toBe('503 quota-spent');
  pass(400_000);
  await hibernate(made);
  const { seats, now } = await made.view(made.tokens[0]);
  expect(seats[0].clock).toMatchObject({ remainingMs: 500_000, since: now });
});

test('health fails when nothing can be written, and tries that only once a minute', async () => {
  const pass = stopClock();
  watchLog();
  const health = async () => verdict(await visitor().call('GET', '/health'));
  expect(await health()).toBe(200);
  const put = await runInDurableObject(heartbeat(), (_, { storage }) =>
    vi.spyOn(Object.getPrototypeOf(storage.kv), 'put').mockImplementation(() => {
      throw OVER_QUOTA;
    }),
  );
  expect(await health()).toBe(200);
  pass(60_000);
  expect(await health()).toBe('503 quota-spent');
  put.mockRestore();
});
