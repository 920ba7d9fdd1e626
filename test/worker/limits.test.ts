import { env, withEnv } from 'cloudflare:workers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { newToken } from '../../client/random.ts';
import { SOCKETS_PER_TABLE } from '../../core/limits.ts';
import { PROTOCOL_VERSION } from '../../core/protocol/messages.ts';
import { settings } from '../../worker/env.ts';
import worker from '../../worker/index.ts';
import { ALLOWANCES, COMMANDS, SOCKETS_PER_ADDRESS } from '../../worker/limits.ts';
import { GOMOKU, hibernate, ORIGIN, stopClock, verdict, visitor } from './harness.ts';

/** Repeats a request until it is a 429, which it returns with the number that came before. */
async function untilRefused(request) {
  for (let allowed = 0; ; allowed++) {
    const answer = await request();
    if (answer.status === 429) return { ...answer, allowed };
  }
}

test('an address makes only so many tables at once, and is told when to come back', async () => {
  const pass = stopClock();
  const create = ({ call }) => call('POST', '/tables', newToken(), GOMOKU);
  let host = 0;
  const { allowed, headers, body } = await untilRefused(() =>
    create(visitor(`2001:db8:aa::${++host}`)),
  );
  expect([allowed, headers.get('retry-after'), body.error.code]).toEqual([200, '1', 'too-fast']);
  expect(verdict(await create(visitor('2001:db8:aa:1::1')))).toBe(201);
  // Setting the clock back does not make the wait longer.
  pass(-600_000);
  expect(verdict(await create(visitor('2001:db8:aa::1')))).toBe('429 too-fast');
  pass(1000);
  expect(verdict(await create(visitor('2001:db8:aa::1')))).toBe(201);
});

test('guessing ids is refused, while real tables still open from the same address', async () => {
  stopClock();
  const { call, table, fetch } = visitor();
  const made = await table(GOMOKU);
  const { allowed } = await untilRefused(() => call('GET', '/tables/nope'));
  expect(allowed).toBe(ALLOWANCES.UNKNOWN_IDS.burst);
  expect((await fetch('/t/nope')).status).toBe(429);
  expect((await fetch(made.url)).status).toBe(200);
});

test("Cloudflare's count, which spans isolates, is obeyed too", async () => {
  const spy = vi.spyOn(env.NEW_TABLES, 'limit').mockResolvedValue({ success: false });
  onTestFinished(() => spy.mockRestore());
  const answer = await visitor('192.0.2.7').call('POST', '/tables', newToken(), GOMOKU);
  expect([verdict(answer), answer.headers.get('retry-after')]).toEqual(['429 too-fast', '60']);
  expect(spy).toHaveBeenCalledWith({ key: '192.0.2.7' });
});

test("a token's commands are held to a rate, and its opponent's are not affected", async () => {
  stopClock();
  const { call, table } = visitor();
  const made = await table(GOMOKU, ['Ada', 'Bo']);
  const nudge = () => call('POST', `${made.path}/commands`, made.tokens[1], { type: 'nudge' });
  expect((await untilRefused(nudge)).allowed).toBe(COMMANDS.burst - 1);
  expect((await made.play('h8')).turn).toEqual([1]);
});

test.each(['HTTP', 'a socket'])('a program can play by %s far beyond that rate', async (way) => {
  stopClock();
  const { call, table, join } = visitor();
  const made = await table({ game: 'frogs', seats: 1 }, ['Ada']);
  const talk = await join(made, made.tokens[0]);
  let { ticket } = (await made.view()).seats[0];
  for (let ply = 0; ply < COMMANDS.burst + 50; ply++) {
    const move = { type: 'move', move: ply % 2 === 0 ? '3' : 'undo', ticket };
    const answer =
      way === 'HTTP'
        ? (await call('POST', `${made.path}/moves`, made.tokens[0], move)).body
        : await talk.command(move);
    expect(answer.error).toBeUndefined();
    ticket = answer.seq ?? talk.events().at(-1).seq;
  }
});

test('a socket that is too fast is refused, and one that floods is closed', async () => {
  const pass = stopClock();
  const { table, join } = visitor();
  const made = await table(GOMOKU, ['Ada', 'Bo']);
  const talk = await join(made);
  const nudge = async () => (await talk.command({ type: 'nudge' })).error?.code;
  for (let sent = 1; sent < COMMANDS.burst; sent++) expect(await nudge()).toBeUndefined();
  expect(await nudge()).toBe('too-fast');
  pass(1000);
  expect(await nudge()).toBeUndefined();
  for (let sent = 0; sent < 6; sent++) talk.send('x'.repeat(4_000_000));
  await expect.poll(() => talk.isClosed).toBe(true);
  expect((await made.play('h8')).turn).toEqual([1]);
});

test('a table that is full of sockets still lets its players in', async () => {
  const { table, join, open } = visitor();
  const made = await table(GOMOKU, ['Ada', 'Bo']);
  const ada = await join(made, made.tokens[0]);
  const crowd = [];
  while (crowd.length < SOCKETS_PER_TABLE - 1) crowd.push(await open(made));
  const bo = await join(made, made.tokens[1]);
  await expect.poll(() => crowd.filter(({ isClosed }) => isClosed).length).toBe(1);
  for (const talk of [ada, bo]) expect((await talk.command({ type: 'nudge' })).type).toBe('done');
});

test('requests and new sockets have an allowance too, which the scale multiplies', async () => {
  stopClock();
  const made = await visitor().table(GOMOKU);
  const SETTINGS = { ...settings(), limitScale: 0.002 };
  const ask = (ip, path, headers = {}) =>
    withEnv({ ...env, SETTINGS }, () =>
      worker.fetch(
        new Request(ORIGIN + path, { headers: { ...headers, 'cf-connecting-ip': ip } }),
        env,
      ),
    );
  const requests = await untilRefused(() => ask('192.0.2.8', '/api/health'));
  const upgrade = { upgrade: 'websocket' };
  const sockets = await untilRefused(() => ask('192.0.2.9', `/api${made.path}/socket`, upgrade));
  expect([requests.allowed, sockets.allowed]).toEqual([20, 8]);
});

test('dead sockets that never finish closing do not lock their address out', async () => {
  const { table, upgrade, join } = visitor();
  const made = await table(GOMOKU, ['Ada', 'Bo']);
  for (let opened = 0; opened < SOCKETS_PER_ADDRESS + 10; opened++) {
    const { webSocket } = await upgrade(made);
    webSocket.accept({ allowHalfOpen: true });
    webSocket.send(JSON.stringify({ type: 'hello', protocol: PROTOCOL_VERSION }));
    onTestFinished(() => webSocket.close());
  }
  await hibernate(made);
  const ada = await join(made, made.tokens[0]);
  expect((await ada.command({ type: 'nudge' })).type).toBe('done');
});
