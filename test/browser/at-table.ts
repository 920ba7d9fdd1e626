import { expect } from './harness.ts';

export const headline = (page) => page.getByRole('status').first();
export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const point = (page, name) =>
  page.getByRole('gridcell', { name: new RegExp(`^${name}(,|$)`) });
/** Those across the board come first. */
export const seatCards = (page) =>
  page.getByRole('list', { name: 'Players' }).getByRole('listitem');
export const seatCard = (page, name) => seatCards(page).filter({ hasText: name });

export async function expectStone(page, name, colour) {
  await expect(point(page, name)).toHaveAccessibleName(new RegExp(`^${name}, ${colour}`, 'i'));
}

/** What a player's clock shows, in seconds. */
export async function secondsOn(page, name) {
  const text = await page.getByRole('timer', { name: `${name}’s clock` }).innerText();
  return text.split(':').reduce((seconds, part) => seconds * 60 + Number(part), 0);
}

/** The panel comes with the rest of the late code, such as the narration and the replay keys. */
export async function untilLive(page) {
  await expect(page.locator('.panel')).toBeVisible();
  await expect(headline(page)).not.toHaveText(/onnecting|连接|連線/);
  await settled(page);
}

/** Opens the table as one of its seats, or without one to watch, and waits until it is live. */
export async function open(page, table, seat = undefined, origin = '') {
  await page.goto(
    `${origin}/t/${table.id}${seat === undefined ? '' : `#seat=${table.tokens[seat]}`}`,
  );
  await untilLive(page);
  return page;
}

export async function sitDown(page, link, name) {
  await page.goto(link);
  await page.getByRole('textbox', { name: 'Your name' }).fill(name);
  await button(page, 'Sit down').click();
  await expect(seatCard(page, name)).toContainText('you');
}

/** New controls take no input for half a second. A click waits for that by itself, a key does not. */
export const settled = (page) => expect(page.locator('[data-settling]')).toHaveCount(0);
