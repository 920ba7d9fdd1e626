import { gzipSync } from 'node:zlib';
import { games } from '../../../core/games/catalog.ts';
import { headline } from '../at-table.ts';
import { expect, test } from '../harness.ts';

const BUDGET_BYTES = 40_000;

/** What a player presses to make a first move. */
const FIRST_MOVES = {
  gomoku: (board) => board.getByLabel(/^h8/).click(),
  frogs: (board) => board.getByRole('button', { name: /\b3\b/ }).click(),
};
const roll = (board) => board.getByRole('button', { name: /^Roll/ }).click();

test('each game can be played with only the files that its HTML names, within the budget', async ({
  person,
  api,
}) => {
  const page = await person();
  let named = [];
  // Any other script or style never arrives.
  await page.route('/assets/*.{js,css}', (route) => {
    if (named.includes(new URL(route.request().url()).pathname)) route.continue();
  });

  for (const game of Object.keys(games)) {
    const table = await api.table({ game, seats: 2 }, ['Ann', 'Bob']);
    const html = await (await fetch(table.url)).text();
    named = html.match(/\/assets\/[\w.-]+/g);
    const files = await Promise.all(
      named.map(async (path) => (await fetch(new URL(path, table.url))).text()),
    );
    const bytes = [html, ...files].reduce((sum, text) => sum + gzipSync(text).length, 0);
    console.log(`${game}: ${bytes} bytes gzipped`);
    expect.soft(bytes, game).toBeLessThanOrEqual(BUDGET_BYTES);

    await page.goto(`${table.url}#seat=${table.tokens[0]}`, { waitUntil: 'commit' });
    await expect(headline(page)).toContainText('Your turn');
    await (FIRST_MOVES[game] ?? roll)(page.getByRole('region', { name: 'Board' }));
    await expect.poll(async () => (await table.view()).match.ply).toBe(1);
  }
});
