import { untilLive } from '../at-table.ts';

/** Opens the table with these tokens, by the link that moves a seat to another browser. */
export async function openAs(page, table, ...tokens) {
  await page.goto(`/t/${table.id}${tokens.length > 0 ? `#seat=${tokens.join('.')}` : ''}`);
  await untilLive(page);
  return page;
}

export async function typeMove(page, move) {
  await page.getByRole('textbox', { name: 'Type a move' }).fill(move);
  await page.keyboard.press('Enter');
}

export const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

export const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());
