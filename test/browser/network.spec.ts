import { wireTo } from '../support/wire.ts';
import { button, expectStone, headline, open, point, seatCard, secondsOn } from './at-table.ts';
import { test as base, expect } from './harness.ts';

const test = base.extend({
  wire: async ({ server }, use) => {
    const wire = await wireTo(server.origin);
    await use(wire);
    wire.close();
  },
});

const NAMES = ['Ann', 'Bob'];
const TEN_MINUTES = { initialMs: 600_000, incrementMs: 0 };

/** Compares a running clock on the page with the server's, read just before and just after. */
async function expectTrueClock(page, table, seat) {
  async function trueSeconds() {
    const { seats, now } = await table.view();
    return (seats[seat].clock.remainingMs - (now - seats[seat].clock.since)) / 1000;
  }
  await expect(async () => {
    const most = await trueSeconds();
    const shown = await secondsOn(page, NAMES[seat]);
    expect(shown).toBeLessThan(most + 1.5);
    expect(shown).toBeGreaterThan((await trueSeconds()) - 1.5);
  }).toPass({ timeout: 15_000 });
}

test('when frames vanish the page says so, catches up, and outlives its old socket', async ({
  api,
  person,
  wire,
}) => {
  const table = await api.table({ game: 'gomoku', clock: TEN_MINUTES }, NAMES);
  const bob = await open(await person(), table, 1, wire.origin);
  const watcher = await open(await person(), table);
  await expect(seatCard(watcher, 'Bob')).not.toContainText('away');

  wire.isDown = true;
  const old = wire.swallow();
  await table.play('h8');
  await expect(headline(bob)).toContainText('Reconnecting');
  wire.isDown = false;
  await expect(headline(bob)).toContainText('Your turn');
  await expectStone(bob, 'h8', 'black');
  await expectTrueClock(bob, table, 1);

  old.close();
  // The count goes out after the close has been seen, so it shows what the close did.
  await open(await person(), table);
  await expect(watcher.getByTitle('2 watching')).toBeVisible();
  await expect(seatCard(watcher, 'Bob')).not.toContainText('away');
});

test('five taps on a dead connection show one stone at once, which never enters a changed position', async ({
  api,
  person,
  wire,
}) => {
  const table = await api.table({ game: 'gomoku' }, NAMES);
  await table.play('h8', 'h9');
  const ann = await open(await person(), table, 0, wire.origin);

  wire.isDown = true;
  wire.swallow();
  const shownInNextFrame = await point(ann, 'a1').evaluate(async (cell) => {
    cell.click();
    await new Promise(requestAnimationFrame);
    return cell.ariaLabel;
  });
  expect(shownInNextFrame).toMatch(/^a1, black/i);
  for (const name of ['b1', 'c1', 'd1', 'e1']) await point(ann, name).click();
  await expect(ann.getByRole('gridcell', { name: /black/i })).toHaveCount(2);

  await table.play('o15', 'o14');
  await expect(headline(ann)).toContainText('Reconnecting');
  wire.isDown = false;
  await expectStone(ann, 'o14', 'white');
  await expect(point(ann, 'a1')).toHaveAccessibleName('a1');
  expect((await table.view()).state.moves).toEqual(['h8', 'h9', 'o15', 'o14']);
});

for (const latencyMs of [0, 300]) {
  test(`a double click or a held key throws once at ${latencyMs} ms of latency`, async ({
    api,
    person,
    wire,
  }) => {
    const table = await api.table({ game: 'three-dice', seats: 1 }, ['Ann']);
    const ann = await open(await person(), table, 0, wire.origin);
    const roll = ann
      .getByRole('region', { name: 'Board' })
      .getByRole('button', { name: /^(Roll|Throw)/ });
    const listed = ann.getByRole('list', { name: 'Moves' }).getByRole('listitem');
    wire.delayMs = latencyMs / 2;

    // Timed inside the page, where a busy machine cannot stretch it into two separate clicks.
    await roll.evaluate(async (element) => {
      element.click();
      await new Promise((resolve) => setTimeout(resolve, 60));
      element.click();
    });
    await expect(listed).toHaveCount(1);
    await expect(roll).toBeEnabled();
    await ann.keyboard.down('r');
    await expect(listed).toHaveCount(2);
    await expect(roll).toBeEnabled();
    for (let repeat = 0; repeat < 5; repeat++) await ann.keyboard.down('r');
    await ann.keyboard.up('r');

    // Sent on the same socket, so any extra roll would have been played before it.
    await ann.getByRole('textbox', { name: 'Type a move' }).fill('stop');
    await ann.keyboard.press('Enter');
    await expect(button(ann, 'Play again')).toBeVisible();
    expect((await table.view()).dice.thrown).toBe(2);
  });
}

test('a roll whose answer is lost is thrown once', async ({ api, person, wire }) => {
  const table = await api.table({ game: 'three-dice', seats: 1 }, ['Ann']);
  const ann = await open(await person(), table, 0, wire.origin);
  const deaf = wire.swallow(['down']);
  await ann.keyboard.press('r');
  await expect.poll(async () => (await table.view()).dice.thrown).toBe(1);
  deaf.close();
  await expect(ann.getByRole('list', { name: 'Moves' }).getByRole('listitem')).toHaveCount(1);
  await expect(ann.getByRole('button', { name: /^(Roll|Throw)/ })).toBeEnabled();
  expect((await table.view()).dice.thrown).toBe(1);
});

test('a player who returns by the Back button plays on, with the right clock', async ({
  api,
  person,
}) => {
  const table = await api.table({ game: 'gomoku', clock: TEN_MINUTES }, NAMES);
  const bob = await open(await person(), table, 1);
  await bob.goto('/');
  await table.play('h8');
  await bob.goBack();
  await expect(headline(bob)).toContainText('Your turn');
  await expectTrueClock(bob, table, 1);
  await point(bob, 'h9').click();
  await expect.poll(async () => (await table.view()).state.moves).toEqual(['h8', 'h9']);
});

test("timers are right when the device's clock is ten minutes wrong", async ({ api, person }) => {
  const table = await api.table({ game: 'gomoku', clock: TEN_MINUTES }, NAMES);
  const ann = await person();
  await ann.clock.setSystemTime(Date.now() + 600_000);
  await open(ann, table, 0);
  await expect.poll(() => secondsOn(ann, 'Ann')).toBeLessThan(599);
  await expectTrueClock(ann, table, 0);
});

test('a move that is too late loses on time, the same for everybody', async ({
  api,
  person,
  wire,
}) => {
  const table = await api.table({ game: 'gomoku', clock: { perMoveMs: 1000 } }, ['Ann']);
  const ann = await open(await person(), table, 0, wire.origin);
  const watcher = await open(await person(), table);
  wire.delayMs = 1000;
  await table.sit('Bob');
  await expect.poll(async () => (await table.view()).seats[0].heard).toBe(true);
  await expect.poll(async () => (await table.view()).status).toBe('finished');
  await point(ann, 'h8').click();
  await expect(headline(ann)).toContainText(/You lost.*On time/);
  await expect(headline(watcher)).toContainText(/Bob won.*On time/);
  for (const page of [ann, watcher]) await expect(point(page, 'h8')).toHaveAccessibleName('h8');
});
