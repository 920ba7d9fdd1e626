import { reset } from 'cloudflare:test';
import { env } from 'cloudflare:workers';
import { beforeEach, describe, expect, test } from 'vitest';
import { UNUSED_TABLE_LIFE_MS } from '../../../core/table/due.ts';
import { IDLE_MS, WOKEN_AT_ONCE } from '../../../worker/hall/hall.ts';
import { askTable } from '../../../worker/keeper.ts';
import {
  alarmOf,
  GOMOKU,
  hibernate,
  inside,
  ringAlarm,
  rowsOf,
  runSql,
  stopClock,
  visitor,
  watchLog,
} from '../harness.ts';
import { trunkTo } from './gate.ts';

beforeEach(() => reset());

/** A match in which the first player's clock is running. */
async function ticking(perMoveMs) {
  const made = await visitor().table({ ...GOMOKU, clock: { perMoveMs } }, ['Ada', 'Bo']);
  await made.view(made.tokens[0]);
  return made;
}

// A request would settle the deadline itself, so this looks at the rows.
const hasTimedOut = async (made) => JSON.stringify(await rowsOf(made)).includes('timeout');
const whichTimedOut = (tables) => Promise.all(tables.map(hasTimedOut));

describe('the one alarm', () => {
  test('ends more games than it wakes at once, with nobody connected', async () => {
    const pass = stopClock();
    const tables = [];
    while (tables.length < 2 * WOKEN_AT_ONCE + 1) tables.push(await ticking(1000));
    pass(10_000);
    const counts = [];
    while (await ringAlarm(tables[0])) {
      counts.push((await whichTimedOut(tables)).filter(Boolean).length);
    }
    expect(counts).toEqual([WOKEN_AT_ONCE, 2 * WOKEN_AT_ONCE, tables.length]);
  });

  test("rings by itself, for each table's deadline in turn", async () => {
    const tables = [await ticking(600_000), await ticking(1500), await ticking(1000)];
    await expect.poll(() => whichTimedOut(tables)).toEqual([false, true, true]);
  });

  test('follows a deadline that has moved on, through an eviction', async () => {
    const pass = stopClock();
    const made = await ticking(60_000);
    const first = await alarmOf(made);
    pass(50_000);
    await made.play('h8');
    pass(20_000);
    await ringAlarm(made);
    expect([await alarmOf(made), await hasTimedOut(made)]).toEqual([first + 50_000, false]);
    await hibernate(made);
    pass(50_000);
    await ringAlarm(made);
    expect([await alarmOf(made), await hasTimedOut(made)]).toEqual([null, true]);
  });

  test('is set again when the hall wakes without one', async () => {
    const made = await ticking(600_000);
    const at = await alarmOf(made);
    await inside(made, (_, { storage }) => storage.deleteAlarm());
    await hibernate(made);
    expect(await alarmOf(made)).toBe(at);
  });

  test('passes over a table that cannot be read, and comes back to it', async () => {
    const log = watchLog();
    const pass = stopClock();
    const tables = [await ticking(5000), await ticking(6000)];
    const [broken] = tables;
    const setFormat = (format) =>
      runSql(broken, `UPDATE head SET format = ${format} WHERE id = '${broken.id}'`);
    await setFormat(2);
    await hibernate(broken);
    pass(60_000);
    await ringAlarm(broken);
    expect(await whichTimedOut(tables)).toEqual([false, true]);
    expect(log).toMatchObject([{ table: broken.id }]);
    await setFormat(1);
    pass(60_000);
    await ringAlarm(broken);
    expect(await whichTimedOut(tables)).toEqual([true, true]);
  });
});

test('a table that is deleted or expires takes all its rows with it, and no others', async () => {
  const pass = stopClock();
  const [deleted, kept] = [await ticking(600_000), await visitor().table(GOMOKU, ['Ada', 'Bo'])];
  const unused = await visitor().table(GOMOKU);
  await askTable(env, deleted.id, { type: 'check-in', relay: `${deleted.id}/enam/0`, watching: 5 });
  await kept.play('h8');
  const before = await kept.record();
  await deleted.command(deleted.host, { type: 'delete' });
  expect(await rowsOf(deleted)).toEqual([]);
  expect(await inside(deleted, (_, { storage }) => [...storage.kv.list()])).toEqual([]);
  pass(UNUSED_TABLE_LIFE_MS + 1);
  await ringAlarm(unused);
  expect(await rowsOf(unused)).toEqual([]);
  await hibernate(kept);
  expect(await kept.record()).toEqual(before);
});

test('a table leaves memory when it is idle, and not while a socket or a timer holds it', async () => {
  const pass = stopClock();
  const { table, call } = visitor();
  const [idle, watched, busy] = [await table(GOMOKU), await table(GOMOKU), await table(GOMOKU)];
  await (await trunkTo(watched)).post({ type: 'open', client: 1, table: watched.id });
  // Only a table that is read afresh can notice this.
  await runSql(idle, 'UPDATE head SET format = 2');
  const log = watchLog();
  const statusOf = async ({ path }) => (await call('GET', path)).status;
  pass(IDLE_MS - 1);
  expect(await statusOf(idle)).toBe(200);

  // Timers do not run on the stopped clock, so in one turn the announcement is sure to be waiting.
  const whileAnnouncing = await inside(busy, (hall) => {
    hall.ask(busy.id, { type: 'check-in', relay: `${busy.id}/enam/0`, watching: 0 });
    pass(IDLE_MS);
    return hall.ask(busy.id, { type: 'view', token: null }).status;
  });
  expect([await statusOf(idle), await statusOf(watched), whileAnnouncing]).toEqual([500, 200, 200]);
  expect(log).toMatchObject([{ table: idle.id }]);
});
