import { button, expectStone, headline, point, secondsOn, untilLive } from '../at-table.ts';
import { expect } from '../harness.ts';
import { stonesOn } from '../page/steps.ts';
import { fillForm, place, startOnDevice, test } from './steps.ts';

const CANNOT_STORE = 'This device cannot store the game';

test.beforeEach(({ own, phone: _cachedFirst }) => own.kill());

/** Makes IndexedDB's transactions abort, as they do on a full device. */
function setFull(page, isFull) {
  return page.evaluate((isFull) => {
    window.put ??= IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...values) {
      const request = window.put.apply(this, values);
      if (isFull) request.onsuccess = () => this.transaction.abort();
      return request;
    };
  }, isFull);
}

async function secondTab(page, prepare = undefined) {
  const tab = await page.context().newPage();
  await prepare?.(tab);
  await tab.goto(page.url());
  await untilLive(tab);
  return tab;
}

test('two tabs follow each other, and one that is behind cannot overwrite a move', async ({
  phone,
}) => {
  await startOnDevice(phone, 'Gomoku', 'This device');
  await place(phone, 'h8');
  const follower = await secondTab(phone);
  const sleeper = await secondTab(phone, (tab) =>
    tab.addInitScript(() => addEventListener('storage', (news) => news.stopImmediatePropagation())),
  );
  await place(phone, 'h9');
  await expectStone(follower, 'h9', 'white');
  await expect(stonesOn(sleeper)).toHaveCount(1);
  await point(sleeper, 'a1').click();
  await expectStone(sleeper, 'h9', 'white');
  await expect(stonesOn(sleeper)).toHaveCount(2);

  await place(follower, 'h10');
  await expectStone(phone, 'h10', 'black');
  await button(phone, 'Table menu').click();
  await button(phone, 'Delete the table').click();
  await button(phone, 'Delete the table').click();
  for (const tab of [phone, follower]) await expect(tab.getByText('was deleted')).toBeVisible();
});

test('a full device says so and loses no move, and a reload in mid-move leaves a whole game', async ({
  phone,
}) => {
  await fillForm(phone, 'Gomoku', 'This device');
  await setFull(phone, true);
  await button(phone, 'Start playing').click();
  await expect(phone.getByRole('dialog').getByRole('alert')).toContainText(CANNOT_STORE);

  await startOnDevice(phone, 'Gomoku', 'This device');
  await setFull(phone, true);
  await point(phone, 'h8').click();
  await expect(headline(phone)).toContainText(CANNOT_STORE);
  await setFull(phone, false);
  await expect(headline(phone)).toContainText('Your turn, Player 2');

  await setFull(phone, true);
  await point(phone, 'h9').click();
  await phone.reload();
  await untilLive(phone);
  await expect(stonesOn(phone)).toHaveCount(1);
  await place(phone, 'a1');
  await expectStone(phone, 'a1', 'white');
});

test('a clock stands still while the page is closed, and ends the match while it is open', async ({
  phone,
}) => {
  await phone.clock.install();
  await startOnDevice(phone, 'Gomoku', 'This device', async () => {
    await phone.getByRole('combobox', { name: 'Clock' }).selectOption('Custom…');
    await phone.getByRole('spinbutton', { name: 'Minutes' }).fill('2');
  });
  await place(phone, 'h8', 'h9');
  await phone.clock.runFor(40_000);
  const left = await secondsOn(phone, 'Ann');
  expect(left).toBeLessThan(90);

  const link = phone.url();
  await phone.goto('/');
  await phone.clock.fastForward('59:00');
  await phone.goto(link);
  await untilLive(phone);
  await expect(headline(phone)).toContainText('Your turn, Ann');
  expect(await secondsOn(phone, 'Ann')).toBeLessThanOrEqual(left + 2);
  await phone.clock.runFor(90_000);
  await expect(headline(phone)).toContainText(/Player 2.* won/);
});
