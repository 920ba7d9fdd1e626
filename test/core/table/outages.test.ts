import { describe, expect, test } from 'vitest';
import { gameOf } from '../../../core/games/catalog.ts';
import { verifyRecord } from '../../../core/records/verify.ts';
import { LONG_ABSENCE_MS } from '../../../core/table/absence.ts';
import { OUTAGE_WAIT_MS, timeLeftMs } from '../../../core/table/clock.ts';
import { UNUSED_TABLE_LIFE_MS } from '../../../core/table/due.ts';
import { MAX_ALARM_DELAY_MS } from '../../../core/table/outage.ts';
import { sitting } from './sitting.ts';

const HOUR_MS = 3_600_000;
/** What is given back besides, since an outage counts from the last beat before it. */
const BEAT_MS = 500;

/** The first player has two seconds left. */
async function lowOnTime(settings = {}) {
  const table = sitting({ game: 'gomoku', clock: { perMoveMs: 10_000 }, ...settings });
  table.showUp();
  await table.world.run(8000);
  const leftMs = (seat) => {
    table.send(null, { type: 'nudge' });
    return timeLeftMs(table.clock(seat), table.service.now());
  };
  return Object.assign(table, { leftMs });
}

describe.each([
  ['a restart', ({ service }) => service.restart(60_000)],
  ['a suspension', ({ service }) => service.suspend(60_000)],
  ['a start an hour ahead', ({ service }) => service.restart(60_000, HOUR_MS)],
  ['a start an hour behind', ({ service }) => service.restart(60_000, -HOUR_MS)],
])('after %s', (_, begin) => {
  async function afterOutage() {
    const table = await lowOnTime();
    begin(table);
    await table.world.run(60_000);
    return table;
  }

  test('the clock waits for its player, who has what they had', async () => {
    const table = await afterOutage();
    await table.world.run(OUTAGE_WAIT_MS - 1);
    table.showUp();
    const leftMs = table.leftMs(0);
    expect(leftMs).toBeGreaterThanOrEqual(2000);
    expect(leftMs).toBeLessThanOrEqual(2000 + BEAT_MS);
    await table.world.run(1000);
    table.service.crash();
    expect(table.leftMs(0)).toBe(leftMs - 1000);
  });

  test('it waits no longer than thirty seconds', async () => {
    const table = await afterOutage();
    table.leftMs(0);
    await table.world.run(OUTAGE_WAIT_MS + 4000);
    expect(table.view.result).toMatchObject({ winners: [1], reason: 'timeout' });
  });

  test('the next player is waited for too', async () => {
    const table = await afterOutage();
    table.play('h8');
    await table.world.run(20_000);
    expect(table.leftMs(1)).toBe(10_000);
  });
});

test('a move that could not be stored stops the clock from then on', async () => {
  const table = await lowOnTime();
  table.service.fillDisk(HOUR_MS);
  expect(table.move(0, 'h8')).toBe('storage-full');
  await table.world.run(HOUR_MS + 5000);
  expect(table.leftMs(0)).toBe(2000);
  expect(table.move(0, 'h8')).toEqual({});
});

test('a restart onto a full disk gives both back', async () => {
  const table = await lowOnTime();
  table.service.restart(60_000);
  table.service.fillDisk(120_000);
  await table.world.run(121_000);
  expect(table.leftMs(0)).toBeGreaterThanOrEqual(2000);
});

test('an alarm that never rang shows an outage, and the turn starts again', async () => {
  const table = sitting({ game: 'gomoku', clock: { perMoveMs: 10_000 } });
  table.service.alarmDelays = () => [];
  table.showUp();
  await table.world.run(12_000 + MAX_ALARM_DELAY_MS);
  table.send(0, { type: 'nudge' });
  expect(table.clock(0)).toMatchObject({ remainingMs: 10_000, since: table.world.now() });
});

test("a player's own silence costs their time", async () => {
  const table = await lowOnTime();
  table.service.hibernate();
  await table.world.run(3000);
  expect(table.view.result).toMatchObject({ winners: [1], reason: 'timeout' });
});

test('an outage before a match is nothing to its clocks', async () => {
  const table = sitting({ game: 'gomoku', clock: { perMoveMs: 10_000 } }, 1);
  table.service.restart(60_000);
  await table.world.run(70_000);
  table.sit();
  table.showUp();
  await table.world.run(11_000);
  expect(table.view.result).toMatchObject({ reason: 'timeout' });
});

test.each([0, -HOUR_MS])(
  'a puzzle is timed without an outage (the clock set by %i)',
  async (stepMs) => {
    const table = sitting({ game: 'frogs', seats: 1 }, 1);
    await table.world.run(1000);
    table.play('3');
    await table.world.run(1000);
    table.service.restart(60_000, stepMs);
    await table.world.run(61_000);
    table.play('undo');
    const record = table.service.room.reader.record();
    const [first, second] = record.moves.map(({ elapsedMs }) => elapsedMs);
    expect(first).toBe(1000);
    expect(3000 - second).toBeGreaterThanOrEqual(0);
    expect(3000 - second).toBeLessThanOrEqual(BEAT_MS);
    expect(verifyRecord(gameOf('frogs'), record).fault).toBeNull();
  },
);

test('whoever is back first cannot call the others absent', async () => {
  const table = sitting({ game: 'gomoku' });
  table.showUp();
  table.service.restart(2 * LONG_ABSENCE_MS);
  await table.world.run(2 * LONG_ABSENCE_MS + 1000);
  expect(table.send(1, { type: 'call-off' })).toBe('everyone-came');
});

test('an unused table outlasts a clock that is set a year ahead', async () => {
  const table = sitting({ game: 'gomoku' }, 1);
  table.service.stepClock(52 * UNUSED_TABLE_LIFE_MS);
  await table.world.run(5000);
  expect(table.sit()).toEqual({ seat: 1 });
});
