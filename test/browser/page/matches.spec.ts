import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { expectAccessible } from '../accessibility.ts';
import { button, headline, open, seatCard, seatCards } from '../at-table.ts';
import { expect, PHONE, test } from '../harness.ts';
import { agree, FIVE_FOR_BLACK, inMatch, listedMoves, stonesOn } from './steps.ts';

const NAMES = ['Ann', 'Bob'];

async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

test('a rematch leaves a spectator in their replay, and brings a player back', async ({
  api,
  person,
}) => {
  const table = await api.table({ game: 'gomoku' }, NAMES);
  await table.play(...FIVE_FOR_BLACK);
  const pages = [await open(await person(), table), await open(await person(), table, 1)];
  for (const page of pages) await button(page, '4 Bob a3').click();
  await agree(table, 'rematch');
  const [fan, bob] = pages;
  await expect(headline(bob)).toContainText('Your turn');
  await expect(headline(fan)).toHaveText('Move 4 of 9 Match 1: Ann won');
  await table.play('h8');
  await expect(stonesOn(fan)).toHaveCount(4);
  await button(fan, 'Back to live').click();
  await expect(stonesOn(fan)).toHaveCount(1);
});

test('an earlier match keeps its link, its players, its review and its download', async ({
  api,
  person,
}) => {
  const table = await api.table({ game: 'gomoku' }, ['Ann', '../Bob: 李']);
  await table.play(...FIVE_FOR_BLACK);
  await agree(table, 'rematch');
  await agree(table, 'draw');
  await inMatch(table, table.tokens[1], { type: 'leave' });
  await table.sit('Cyd');
  await agree(table, 'rematch');

  const page = await person();
  await page.goto(`${table.url}?match=1&move=4`);
  await expect(headline(page)).toContainText('Move 4 of 9');
  await expect(seatCards(page)).toHaveText([/Bob/, /Ann/]);
  await expect(listedMoves(page)).toHaveCount(9);
  const one = await downloaded(page, 'Download JSON');
  expect(one.name).toMatch(/^\d{4}-\d\d-\d\d-gomoku-match-01-Ann-v-Bob-李\.json$/);
  expect(JSON.parse(one.bytes).moves).toHaveLength(9);
  await button(page, 'Review').click();
  await expect(page.getByRole('region', { name: 'Analysis' })).toContainText('SGF');

  const strip = page.getByRole('list', { name: 'Matches' }).getByRole('button');
  await expect(strip).toHaveText(['1 Ann', '2 Draw', '3 Live']);
  await button(page, 'Match 2: Draw').click();
  await expect(headline(page)).toContainText('Match 2: Draw');
  await button(page, 'Match 3: Live').click();
  await expect(seatCard(page, 'Cyd')).toBeVisible();

  await button(page, 'Download all matches').click();
  const all = await downloaded(page, 'Save the ZIP file');
  expect(all.name).toMatch(/-gomoku-3-matches-Ann-v-Bob-李\.zip$/);
  const files = unzipSync(all.bytes);
  expect(Object.keys(files)).toEqual([
    one.name,
    expect.stringContaining('-02-'),
    expect.stringContaining('-03-Ann-v-Cyd'),
  ]);
  expect(strFromU8(files[one.name])).toBe(one.bytes.toString());
});

test('the host sets a series, which shows its score and ends with a winner', async ({
  api,
  person,
}) => {
  const table = await api.table({ game: 'gomoku' });
  await table.sit('Ann', table.host);
  const ann = await open(await person(PHONE), table, 0);
  await button(ann, 'Table menu').tap();
  await ann.getByLabel('Series').selectOption('First to 2 wins');
  await button(ann, 'Close').tap();
  await table.sit('Bob');
  const bobResigns = () => inMatch(table, table.tokens[1], { type: 'resign' });

  await bobResigns();
  await expect(headline(ann)).toHaveText('You won! By resignation');
  await expect(ann.getByRole('img', { name: 'First to 2 wins: Ann 1, Bob 0' })).toBeVisible();
  await agree(table, 'rematch');
  await bobResigns();
  await expect(headline(ann)).toContainText('You won the series!');
  for (const name of ['New series', 'See review', 'Share this match', 'Match 1: Ann won']) {
    await expect(button(ann, name)).toBeInViewport({ ratio: 1 });
  }
  await expectAccessible(ann);
  await button(ann, 'Share this match').tap();
  await expect(ann.getByRole('textbox', { name: 'Link to this match' })).toHaveValue(
    `${table.url}?match=2`,
  );
  await expect(headline(await open(await person(), table))).toContainText('Ann won the series');
});

test('racers move to the next level together', async ({ api, person }) => {
  const table = await api.table({ game: 'frogs', seats: 2 }, NAMES);
  const { options } = await table.view();
  const [ann, bob] = [await open(await person(), table, 0), await open(await person(), table, 1)];
  await inMatch(table, table.tokens[1], { type: 'resign' });
  if (!(await table.view()).result) await inMatch(table, table.tokens[0], { type: 'resign' });
  await button(ann, /^Next level/).dblclick();
  await expect(bob.getByText('Next level?')).toBeVisible();
  await button(bob, 'Accept').click();
  await expect.poll(async () => (await table.view()).match.number).toBe(2);
  expect((await table.view()).options).not.toEqual(options);
  for (const page of [ann, bob]) await expect(page).toHaveURL(table.url);
});
