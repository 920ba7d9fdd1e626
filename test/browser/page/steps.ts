import { untilLive } from '../at-table.ts';

/** Opens the table with these tokens, by the link that moves a seat to another browser. */
export async function openAs(page, table, ...tokens) {
  await page.goto(`/t/${table.id}${tokens.length > 0 ? `#seat=${tokens.join('.')}` : ''}`);
  await untilLive(page);
  return page;
}

export const yourTables = (page) => page.getByRole('region', { name: 'Your tables' });
export const ownCards = (page) => yourTables(page).locator('.tiles > li');

/** Opens the home page of a browser in which version 0.1 has saved the first seat of these tables. */
export async function homeAfter(page, tables) {
  await page.goto('/icon.svg');
  await page.evaluate(
    (saved) => {
      for (const [age, [id, tokens]] of saved.entries()) {
        const entry = { tokens, seats: [0], openedAt: 1000 - age };
        localStorage.setItem(`tableside.table.${id}`, JSON.stringify(entry));
      }
    },
    tables.map(({ id, tokens }) => [id, tokens.slice(0, 1)]),
  );
  await page.goto('/');
  return yourTables(page);
}

/** As when the page goes to the background, or comes back. */
export function setHidden(page, isHidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    dispatchEvent(new Event('visibilitychange'));
  }, isHidden);
}

export async function typeMove(page, move) {
  await page.getByRole('textbox', { name: 'Type a move' }).fill(move);
  await page.keyboard.press('Enter');
}

export const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

export const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());

export const FIVE_FOR_BLACK = 'h8 a1 h9 a3 h10 a5 h11 a7 h12'.split(' ');

/** A command that quotes the table's latest match. */
export async function inMatch(table, token, command) {
  return table.command(token, { ...command, match: (await table.view()).match.number });
}

export const offer = (table, seat, kind) =>
  inMatch(table, table.tokens[seat], { type: 'offer', kind });

export async function answer(table, seat, type) {
  await table.command(table.tokens[seat], { type, offer: (await table.view()).offer.id });
}

/** The first seat offers, and the second accepts. */
export async function agree(table, kind) {
  await offer(table, 0, kind);
  await answer(table, 1, 'accept');
}

export const stonesOn = (page) => page.getByRole('gridcell', { name: /black|white/i });
export const listedMoves = (page) =>
  page.getByRole('list', { name: 'Moves' }).getByRole('listitem');
