import { reset } from 'cloudflare:test';
import { env } from 'cloudflare:workers';
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { UNUSED_TABLE_LIFE_MS } from '../../../core/table/due.ts';
import { IDLE_MS, SWEEP_EVERY_MS, WOKEN_AT_ONCE } from '../../../worker/hall/hall.ts';
import { Timers } from '../../../worker/objects/timers.ts';
import { askTable } from '../../../worker/tables.ts';
import { crash, GOMOKU, inside, rowsOf, runSql, stopClock, visitor, watchLog } from '../harness.ts';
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

const agendaOf = async (made) => (await rowsOf(made)).flatMap(({ at }) => at ?? []);

describe('the agenda', () => {
  test('ends each game at its own deadline, with nobody connected', async () => {
    const tables = [await ticking(600_000), await ticking(1500), await ticking(1000)];
    await expect.poll(() => whichTimedOut(tables)).toEqual([false, true, true]);
  });

  test('ends more games than it wakes at once', async () => {
    const pass = stopClock();
    const tables = [];
    while (tables.length < 2 * WOKEN_AT_ONCE + 1) tables.push(await ticking(1000));
    pass(10_000);
    await expect.poll(() => whichTimedOut(tables)).not.toContain(false);
  });

  test('follows a deadline that has moved on, through a crash', async () => {
    const pass = stopClock();
    const made = await ticking(60_000);
    const [first] = await agendaOf(made);
    pass(50_000);
    await made.play('h8');
    expect(await agendaOf(made)).toEqual([first]);
    pass(20_000);
    await expect.poll(() => agendaOf(made)).toEqual([first + 50_000]);
    expect(await hasTimedOut(made)).toBe(false);
    await crash();
    pass(50_000);
    await expect.poll(() => hasTimedOut(made)).toBe(true);
    expect(await agendaOf(made)).toEqual([]);
  });

  test('passes over a table that cannot be read, and comes back to it', async () => {
    const log = watchLog();
    const pass = stopClock();
    const tables = [await ticking(5000), await ticking(6000)];
    const [broken] = tables;
    const setFormat = (format) =>
      runSql(broken, `UPDATE head SET format = ${format} WHERE id = '${broken.id}'`);
    await setFormat(2);
    await crash();
    pass(60_000);
    await expect.poll(() => whichTimedOut(tables)).toEqual([false, true]);
    expect(log).toMatchObject([{ table: broken.id }]);
    await setFormat(1);
    pass(60_000);
    await expect.poll(() => whichTimedOut(tables)).toEqual([true, true]);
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
  await expect.poll(() => rowsOf(unused)).toEqual([]);
  await crash();
  expect(await kept.record()).toEqual(before);
});

test('a table leaves memory when it is idle, and not while a socket or a timer holds it', async () => {
  const pass = stopClock();
  const { table, call } = visitor();
  const tables = [await table(GOMOKU), await table(GOMOKU), await table(GOMOKU)];
  const [idle, watched, waiting] = tables;
  await (await trunkTo(watched)).post({ type: 'open', client: 1, table: watched.id });
  // A check-in is announced by a timer, which here never rings.
  const setTimer = vi.spyOn(Timers.prototype, 'set').mockImplementationOnce(() => {});
  onTestFinished(() => setTimer.mockRestore());
  await askTable(env, waiting.id, { type: 'check-in', relay: `${waiting.id}/enam/0`, watching: 0 });

  // Only a table that is read afresh can notice this.
  await runSql(idle, 'UPDATE head SET format = 2');
  const log = watchLog();
  const statuses = () =>
    Promise.all(tables.map(async ({ path }) => (await call('GET', path)).status));
  expect(await statuses()).toEqual([200, 200, 200]);
  await expect
    .poll(
      async () => {
        const found = await statuses();
        pass(IDLE_MS);
        return found;
      },
      { interval: SWEEP_EVERY_MS },
    )
    .toEqual([500, 200, 200]);
  expect(log).toMatchObject([{ table: idle.id }]);
});
