import { button, open, sitDown, untilLive } from '../at-table.ts';
import { expectPoint } from '../gomoku-board.ts';
import { expect, test } from '../harness.ts';

test('a strict table is chosen in the form and shown to those invited', async ({ person }) => {
  const host = await person();
  await host.goto('/');
  await host.getByRole('button', { name: /^Gomoku Five/ }).click();
  await host.getByLabel('Strict').check();
  await expect(host.getByLabel('Live analysis')).toHaveCount(0);
  await button(host, 'Create and copy link').click();
  await untilLive(host);

  const guest = await person();
  const link = host.url();
  await guest.goto(link);
  await expect(guest.getByText('Strict: no hints and no takebacks')).toBeVisible();
  await sitDown(guest, link, 'Bo');
  await expect(guest.getByRole('heading', { level: 1 })).toContainText('Strict');
  await expect(button(guest, 'Resign')).toBeVisible();
  await expect(button(guest, 'Take back a move')).toHaveCount(0);
});

test('hints that were switched on elsewhere do not show at a strict table', async ({
  api,
  person,
}) => {
  const page = await person();
  for (const strict of [false, true]) {
    const table = await api.table({ game: 'gomoku', strict }, ['Ada', 'Bo']);
    await table.play('h8', 'a1', 'i8', 'a3', 'j8');
    await open(page, table, 1);
    if (!strict) await page.getByLabel('Hints').check();
    await expectPoint(page, 'g8', strict ? '' : 'blocks an open three');
  }
  await expect(page.getByLabel('Hints')).toHaveCount(0);
});

test('a strict frog puzzle has no hint and no undo', async ({ api, person }) => {
  const table = await api.table({ game: 'frogs', strict: true }, ['Ada']);
  await table.play('3');
  const page = await open(await person(), table, 0);
  await expect(page.locator('.frogs-controls button')).toHaveText([/Restart/]);
  await page.keyboard.press('h');
  await expect(page.locator('.frogs-notice')).toBeEmpty();
});
