import { readFileSync } from 'node:fs';
import { wireTo } from '../../support/wire.ts';
import { button, headline, open } from '../at-table.ts';
import { expect, test } from '../harness.ts';
import { agree, CLIPBOARD, clipboardOf, listedMoves, openAs, stonesOn } from './steps.ts';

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

test('a replay follows takebacks', async ({ person, api }) => {
  const table = await api.table({ game: 'gomoku' }, ['Ann', 'Bob']);
  await table.play('h8', 'a1', 'h9');
  const page = await person();
  await page.goto(`/t/${table.id}?match=1&move=1`);
  await expect(headline(page)).toContainText('Move 1 of 3');

  await agree(table, 'takeback');
  await table.play('j10', 'a2');
  const moves = page.getByRole('list', { name: 'Moves' }).getByRole('listitem');
  await expect(moves).toHaveText([/h8/, /a1/, /j10/, /a2/]);
  await button(page, '3 Ann j10').click();
  await expect(page.getByLabel(/j10.*black/i)).toBeAttached();
});

test('a link to a move that was taken back says so, and one to its successor works', async ({
  person,
  api,
}) => {
  const table = await api.table({ game: 'gomoku' }, ['Ann', 'Bob']);
  await table.play('h8', 'a1', 'h9');
  const page = await openAs(await person(CLIPBOARD), table);
  async function copiedLink(earlier = '') {
    await button(page, 'Copy a link to this move').click();
    await expect.poll(() => clipboardOf(page)).not.toBe(earlier);
    return clipboardOf(page);
  }
  const first = await copiedLink();
  await agree(table, 'takeback');
  await table.play('j10');
  await expect(listedMoves(page).last()).toContainText('j10');
  const second = await copiedLink(first);
  await table.play('a2');

  await page.goto(first);
  await expect(headline(page)).toContainText('That move was taken back');
  await expect(stonesOn(page)).toHaveCount(2);
  await page.goto(second);
  await expect(headline(page)).toContainText('Move 3 of 4');
  await expect(page.getByLabel(/j10.*black/i)).toBeAttached();
});

test('stones are numbered as on the board, and swaps and offers are not', async ({
  person,
  api,
}) => {
  const options = { rule: 'renju', opening: 'soosyrv-8' };
  const table = await api.table({ game: 'gomoku', options }, ['Ann', 'Bob']);
  await table.play('h8', 'i9', 'h9', 'keep', 'a1', 'offer 2', 'keep', 'c5', 'k4', 'k4', 'm12');
  const page = await openAs(await person(), table);
  await expect(listedMoves(page)).toHaveText([
    /^1 .* h8/,
    /^2 .* i9/,
    /^3 .* h9/,
    /^\s*Bob/,
    /^4 .* a1/,
    /^\s*Bob\s+2 offers/,
    /^\s*Ann/,
    /^\s*Ann\s+Offer c5/,
    /^\s*Ann\s+Offer k4/,
    /^5 Bob Pick k4/,
    /^6 .* m12/,
  ]);
  await expect(listedMoves(page).locator('.gomoku-stone.white')).toHaveCount(3);
  await button(page, '4 Bob a1').click();
  await expect(headline(page)).toContainText('Move 4 of 6');
  await expect(stonesOn(page)).toHaveCount(4);
});

test('a link does not stay in the address, and survives the punctuation of a chat', async ({
  person,
  api,
}) => {
  const table = await api.table({ game: 'gomoku' }, ['Ann', 'Bob']);
  await table.play('h8', 'a1');
  const page = await openAs(await person(), table, table.tokens[0]);
  await page.goto(`${table.url}?match=1&move=1.`);
  await expect(headline(page)).toHaveText('Move 1 of 2 Your turn');
  await page.reload();
  await expect(headline(page)).toHaveText('Your turn');
  await page.goto(`${table.url}).`);
  await expect(page).toHaveURL(table.url);
  await page.goto(`${table.url}?match=7`);
  await expect(page.getByText('There is no such match')).toBeVisible();

  const other = await person();
  await other.goto(`${table.url}#seat=${table.tokens[1].slice(0, 40)}`);
  await expect(other.getByRole('heading', { name: 'This link is incomplete' })).toBeVisible();
});

test('after a break in the connection, only the missed moves are fetched', async ({
  person,
  api,
  server,
}) => {
  const table = await api.table({ game: 'gomoku' }, ['Ann', 'Bob']);
  const wire = await wireTo(server.origin);
  const page = await person();
  const calls = [];
  page.on('request', (request) => calls.push(...(request.url().match(/record|events/) ?? [])));
  await open(page, table, 0, wire.origin);
  await expect.poll(() => calls).toEqual(['record']);

  const lost = wire.swallow();
  await table.play(...MOVES);
  lost.close();
  await expect(listedMoves(page)).toHaveCount(MOVES.length);
  expect(calls).toEqual(['record', 'events']);
  wire.close();
});
