import { readFileSync } from 'node:fs';
import { button, headline } from '../at-table.ts';
import { expect, test } from '../harness.ts';
import { CLIPBOARD, clipboardOf, openAs } from './steps.ts';

const MOVES = 'h8 a1 h9 a3 c8 a5 e9 a7 k4 a9 m5 a11 n9 a13 c3 a15'.split(' ');

test('a late spectator steps back, links to a move and returns to live', async ({
  person,
  api,
}) => {
  const table = await api.table({ game: 'gomoku' }, ['Ann', 'Bob']);
  await table.play(...MOVES);
  const page = await person(CLIPBOARD);
  const calls = [];
  page.on('request', (request) => request.url().includes('/api/') && calls.push(request.url()));
  await openAs(page, table);
  const stones = page.getByRole('region', { name: 'Board' }).getByLabel(/black|white/i);
  await expect(stones).toHaveCount(16);
  expect(calls).toEqual([]);

  await page.keyboard.press('ArrowLeft');
  await expect(headline(page)).toContainText('Move 15 of 16');
  await expect(stones).toHaveCount(15);
  await page.getByRole('slider').fill('3');
  await expect(stones).toHaveCount(3);
  await table.play('d12');
  await expect(headline(page)).toContainText('Move 3 of 17');
  await button(page, '2 Bob a1').click();
  await button(page, 'Copy a link to this move').click();
  await expect(page.getByRole('alert')).toHaveText('Link copied');
  const link = await clipboardOf(page);

  await button(page, 'Back to live').click();
  await expect(stones).toHaveCount(17);
  await table.play('o1', 'o15');
  await expect(stones).toHaveCount(19);
  await page.keyboard.press('ArrowLeft');
  await expect(headline(page)).toContainText('Move 18 of 19');
  await expect(stones).toHaveCount(18);
  expect(calls).toHaveLength(1);
  await page.goto(link);
  await expect(headline(page)).toContainText('Move 2 of 19');

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download JSON').click(),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toEqual(await table.record());
});

test('a replay follows takebacks, and a rematch ends it', async ({ person, api }) => {
  const table = await api.table({ game: 'gomoku' }, ['Ann', 'Bob']);
  const agree = async (kind) => {
    await table.command(table.tokens[0], { type: 'offer', kind, match: 1 });
    await table.command(table.tokens[1], { type: 'accept', offer: (await table.view()).offer.id });
  };
  await table.play('h8', 'a1', 'h9');
  const page = await person();
  await page.goto(`/t/${table.id}?match=1&move=1`);
  await expect(headline(page)).toContainText('Move 1 of 3');

  await agree('takeback');
  await table.play('j10', 'a2');
  const moves = page.getByRole('list', { name: 'Moves' }).getByRole('listitem');
  await expect(moves).toHaveText([/h8/, /a1/, /j10/, /a2/]);
  await button(page, '3 Ann j10').click();
  await expect(page.getByLabel(/j10.*black/i)).toBeAttached();

  await agree('draw');
  await agree('rematch');
  await expect(page.getByText('No moves yet')).toBeVisible();
  await expect(button(page, 'Back to live')).toHaveCount(0);
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('an earlier match');
});
