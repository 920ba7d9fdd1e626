import { gzipSync } from 'node:zlib';
import { games } from '../../../core/games/catalog.ts';
import { point } from '../at-table.ts';
import { expect, PHONE, test } from '../harness.ts';

const BUDGET_BYTES = 50_000;
const MAX_REQUESTS = 10;

/** Every game with its defaults, and the heaviest page of all: a full casino table in mid-match. */
const TABLES = [
  ...Object.keys(games).map((game) => [game, { game, seats: 2 }]),
  ['casino', { game: 'craps', options: { mode: 'casino' }, seats: 8 }],
];
const NAMES = ['Ann', 'Bob', 'Carmen', 'Dmitri', 'Esi', 'Farid', '小明', '美玲'];

/** What a player presses to make a first move, where that is not the board's first button. */
const FIRST_MOVES = {
  gomoku: (board) => point(board, 'h8').click(),
  casino: (board) => board.locator('[data-spot=pass]').click(),
  async frogs(board, table) {
    await table.view(table.tokens[1]);
    await expect(board.locator('.frogs-notice')).toBeEmpty();
    await board.getByRole('button', { name: /\b3\b/ }).click();
  },
};
const pressFirst = (board) => board.getByRole('button').first().click();

async function coverTheFelt(table) {
  // Or the end of the betting time would make moves of its own.
  for (const seat of (await table.view()).turn) await table.move(seat, 'done');
  const spots = 'pass field place-5 place-6 place-8 place-9 hard-4 hard-6 hard-10'.split(' ');
  for (const seat of NAMES.keys()) {
    for (const [index, spot] of spots.entries()) {
      await table.move(seat, `bet ${spot} ${5 + (((seat + 3) * (index + 7)) % 43)}`);
    }
  }
}

const textAt = async (url, headers = {}) => (await fetch(url, { headers })).text();

/** The files that the page has fetched by the time that it draws the board. */
function noteFirstFiles() {
  new MutationObserver(() => {
    if (window.firstFiles || !document.querySelector('.stage')) return;
    const fetched = performance.getEntriesByType('resource').map(({ name }) => name);
    window.firstFiles = [...new Set(fetched.filter((url) => /\.(js|css)$/.test(url)))];
  }).observe(document, { childList: true, subtree: true });
}

for (const locale of ['en-GB', 'zh-TW']) {
  test(`each game is playable within the budget, in ${locale}`, async ({ person, api }) => {
    const page = await person({ locale });
    await page.addInitScript(noteFirstFiles);
    // Whatever is asked for after that never arrives.
    await page.route('/assets/*.{js,css}', async (route) => {
      const isLate = await page.evaluate(() => 'firstFiles' in window).catch(() => false);
      if (!isLate) await route.continue();
    });

    for (const [game, settings] of TABLES) {
      const table = await api.table(settings, NAMES.slice(0, settings.seats));
      if (game === 'casino') await coverTheFelt(table);
      const { ply } = (await table.view()).match;
      await page.goto(`${table.url}#seat=${table.tokens[0]}`, { waitUntil: 'commit' });
      await expect(page.locator('.seat.mine.to-move')).toBeVisible();

      const html = await textAt(table.url, { 'accept-language': locale });
      const urls = await page.evaluate(() => window.firstFiles);
      const files = await Promise.all(urls.map((url) => textAt(url)));
      const bytes = [html, ...files].reduce((sum, text) => sum + gzipSync(text).length, 0);
      console.log(`${game} in ${locale}: ${bytes} bytes gzipped`);
      expect.soft(bytes, game).toBeLessThanOrEqual(BUDGET_BYTES);
      // One round trip: the HTML names them all, translations included.
      expect(urls).toHaveLength(html.match(/\/assets\//g).length);

      await (FIRST_MOVES[game] ?? pressFirst)(page.locator('.stage'), table);
      const plies = async () => (await table.view()).match.ply;
      await expect.poll(plies, `${game} made no move: see FIRST_MOVES`).toBe(ply + 1);
    }
  });
}

/** Read in the page, since on a busy machine the test comes after what is loaded at leisure. */
function noteFilesWithControls() {
  new MutationObserver(() => {
    if (!document.querySelector('[aria-label="Table menu"]')) return;
    window.filesWithControls ??= performance.getEntriesByType('resource').map(({ name }) => name);
  }).observe(document, { childList: true, subtree: true });
}

test('a first table page on a phone makes few requests, its controls included', async ({
  person,
  api,
}) => {
  for (const [, settings] of TABLES) {
    const page = await person(PHONE);
    await page.addInitScript(noteFilesWithControls);
    const table = await api.table(settings, NAMES.slice(0, settings.seats));
    await page.goto(`${table.url}#seat=${table.tokens[0]}`);
    await expect(page.getByRole('button', { name: 'Table menu' })).toBeVisible();
    const files = await page.evaluate(() => window.filesWithControls);
    const requests = [table.url, ...new Set(files)];
    expect.soft(requests.length, requests.join('\n')).toBeLessThanOrEqual(MAX_REQUESTS);
    await page.close();
  }
});
