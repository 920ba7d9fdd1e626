import { button, point, settled, untilLive } from '../at-table.ts';
import { expect, test } from '../harness.ts';
import { answer, offer } from './steps.ts';

async function pressEnterOn(page, name) {
  await button(page, name).focus();
  await settled(page);
  await page.keyboard.press('Enter');
}

test('the focus goes to the next action on sitting, starting, accepting and a rematch', async ({
  api,
  person,
}) => {
  const table = await api.table({ game: 'gomoku' });
  const page = await person();
  await page.goto(`${table.url}#${table.invite}`);
  await untilLive(page);
  await pressEnterOn(page, 'Sit down');
  await expect(button(page, 'Copy link')).toBeFocused();
  await table.sit('Bob');
  await expect(point(page, 'h8')).toBeFocused();

  await offer(table, 1, 'draw');
  await pressEnterOn(page, 'Accept');
  await expect(button(page, 'Rematch')).toBeFocused();
  await pressEnterOn(page, 'Rematch');
  await expect(button(page, 'Withdraw')).toBeVisible();
  await answer(table, 1, 'accept');
  await expect(point(page, 'h8')).toBeFocused();
});
