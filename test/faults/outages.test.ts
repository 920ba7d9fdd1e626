import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openTable, until } from '../../client/index.ts';
import { timeLeftMs } from '../../core/table/clock.ts';
import { serve, settableClock } from '../support/faults.ts';
import { setDiskFull } from '../support/server.ts';

const CLOCK_MS = 4000;
const HOUR_S = 3600;

/**
 * Plays through an outage that is longer than the clock. The mover is to lose no more than the time
 * before it began, however slow this machine is.
 */
async function expectNoCharge({ table }, outage) {
  const made = await table({ game: 'gomoku', clock: { perMoveMs: CLOCK_MS } }, ['Ada', 'Bo']);
  const startedAt = performance.now();
  await made.view(made.tokens[0]);
  let upMs = 0;
  await outage(made, () => {
    upMs = performance.now() - startedAt;
  });

  const { seats, now, status } = await made.view();
  expect(status).toBe('playing');
  expect(timeLeftMs(seats[0].clock, now)).toBeGreaterThanOrEqual(CLOCK_MS - upMs - 1);
  expect(seats[0].clock.since).toBeGreaterThan(now);

  // Once she is back her clock runs, and runs out.
  const ada = await openTable(made.url, { tokens: [made.tokens[0]] });
  onTestFinished(ada.close);
  const { view } = await until(ada, ({ view }) => view.result, AbortSignal.timeout(20_000));
  expect(view.result).toMatchObject({ winners: [1], reason: 'timeout' });
}

test.each([
  ['its files as they were', []],
  ['an empty heartbeat', ['heartbeat']],
  ['no bookkeeping left', ['heartbeat', 'heartbeat.spare', 'copy', 'lock', 'operator-key']],
])('a server that is killed charges nobody, with %s', async (_, emptied) => {
  const service = await serve();
  const { server } = service;
  await expectNoCharge(service, async (_, begin) => {
    await server.kill();
    begin();
    for (const name of emptied)
      writeFileSync(join(server.data, name), name.startsWith('h') ? '' : 'x'.repeat(20));
    await sleep(CLOCK_MS + 500);
    await server.restart();
  });
});

test.each([
  ['all of it', (server) => -server.pid()],
  ['workerd', (server) => server.workerdPid()],
  ['the proxy', (server) => server.pid()],
])('a server that is suspended charges nobody: %s', async (_, pidOf) => {
  const service = await serve();
  const pid = pidOf(service.server);
  await expectNoCharge(service, async (_, begin) => {
    process.kill(pid, 'SIGSTOP');
    begin();
    await sleep(CLOCK_MS + 500);
    process.kill(pid, 'SIGCONT');
  });
});

describe.runIf(process.platform === 'linux')('on Linux', () => {
  test('a full disk charges nobody, fails health and says what is wrong', async () => {
    const service = await serve();
    const { server, health, call } = service;
    await expectNoCharge(service, async (made, begin) => {
      const { ticket } = (await made.view()).seats[0];
      setDiskFull(server, true);
      begin();
      await expect.poll(health).toBe('storage-full');
      const move = await call('POST', `${made.path}/moves`, made.tokens[0], { move: 'h8', ticket });
      expect([move.status, move.body.error.code]).toEqual([503, 'storage-full']);
      await sleep(CLOCK_MS + 500);
      setDiskFull(server, false);
      await expect.poll(health).toBe(200);
    });
    expect(server.output).toContain(`Cannot write to ${server.data}`);
  });

  test.each([HOUR_S, -HOUR_S])('a step of the clock by %i s charges nobody', async (seconds) => {
    const clock = settableClock();
    const service = await serve({ env: clock.env });
    await expectNoCharge(service, async (_, begin) => {
      clock.setAheadBy(seconds);
      begin();
      await expect.poll(() => service.server.output).toContain('its clock was set');
    });
  });

  test('after a start with the clock eight hours ahead, clocks and bots go on', async () => {
    const clock = settableClock();
    clock.setAheadBy(8 * HOUR_S);
    const service = await serve({ env: clock.env });
    const bots = await service.table({ game: 'pig', options: { target: 1000 } });
    for (const _ of [0, 1]) await bots.bot('hold-at-20');
    await expectNoCharge(service, async (_, begin) => {
      await service.server.kill();
      begin();
      clock.setAheadBy(0);
      await service.server.restart();
    });
    const { match, at } = await bots.view();
    expect(at).toBeLessThanOrEqual(Date.now());
    await expect.poll(async () => (await bots.view()).match.ply).toBeGreaterThan(match.ply + 1);

    const fresh = await service.table({ game: 'gomoku', clock: { perMoveMs: 1000 } }, ['A', 'B']);
    await expect.poll(async () => (await fresh.view(fresh.tokens[0])).status).toBe('finished');
  });
});
