import { reset } from 'cloudflare:test';
import { beforeEach, expect, test } from 'vitest';
import worker from '../../worker/index.ts';
import { GOMOKU, hibernate, ringAlarm, stopClock, visitor } from './harness.ts';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

beforeEach(reset);

/** A match at a day a move, with the first player's clock running. */
async function slowMatch() {
  const pass = stopClock();
  await worker.scheduled();
  const made = await visitor().table({ ...GOMOKU, clock: { perMoveMs: 24 * HOUR } }, ['Ada', 'Bo']);
  for (const token of made.tokens) await made.view(token);
  async function runFor(ms) {
    for (let left = ms; left > 0; left -= 5 * MINUTE) {
      pass(5 * MINUTE);
      await worker.scheduled();
    }
  }
  async function timeLeft() {
    await hibernate(made);
    const { seats, now, status } = await made.view(made.tokens[0]);
    const { remainingMs, since } = seats[0].clock;
    return status === 'playing' ? remainingMs - (now - since) : status;
  }
  return { made, pass, runFor, timeLeft };
}

test('hours in which nothing ran, and so nothing was noted, are not charged', async () => {
  const { pass, runFor, timeLeft } = await slowMatch();
  await runFor(HOUR);
  pass(6 * HOUR);
  await runFor(HOUR);
  pass(3 * HOUR);
  await worker.scheduled();
  // A gap lasts until the next heartbeat, which came five minutes after the first outage.
  const expected = 22 * HOUR + 5 * MINUTE;
  expect(await timeLeft()).toBe(expected);
  await runFor(HOUR);
  expect(await timeLeft()).toBe(expected - HOUR);
});

test('an alarm that rings on time after such hours does not end the match', async () => {
  const { made, pass, runFor, timeLeft } = await slowMatch();
  pass(23 * HOUR);
  await runFor(HOUR);
  await hibernate(made);
  await ringAlarm(made);
  expect(await timeLeft()).toBeGreaterThan(23 * HOUR);
});

test('while the heartbeat goes on, all the time is charged', async () => {
  const { runFor, timeLeft } = await slowMatch();
  await runFor(2 * HOUR);
  expect(await timeLeft()).toBe(22 * HOUR);
});
