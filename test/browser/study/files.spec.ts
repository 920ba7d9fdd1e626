import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { library, line, node } from '../../core/games/gomoku/records/library.ts';
import { readAll } from '../../core/games/gomoku/records/read.ts';
import { LARGE_FILES } from '../../support/large-records.ts';
import { expectAccessible } from '../accessibility.ts';
import { expectPoint } from '../gomoku-board.ts';
import { expect, test } from '../harness.ts';
import {
  chooseFile,
  comment,
  download,
  expectTree,
  hand,
  moveInTree,
  openFile,
  openStudy,
  place,
  press,
  reload,
  sample,
  showSettings,
  tree,
} from './steps.ts';

const bytes = (text) => Buffer.from(text, 'latin1');
const stored = (name) => readFileSync(sample(name));
const large = (name) => ({ name, buffer: LARGE_FILES[name](5 * 2 ** 20) });

/** A file of each kind, with the moves, the rule and the players of its first game. */
const KINDS = [
  [bytes('(;RU[4];B[hh];W[hg])'), 'h8 h9', 'Renju'],
  [bytes('(;RU[basicruleSTANDARDvcnruleNOVC];B[aa])'), 'a15', 'Standard'],
  [bytes('(;CA[Big5]PB[\xb3\x5c\xa5\x5c];B[hh];W[ii])'), 'h8 i7', 'Freestyle', '許功 – ?'],
  [bytes('(;RE[B+Resign];B[hh];W[])'), 'h8 Resigns', 'Freestyle', '? 1–0 ?'],
  [bytes('(;B[cc];W[resign])'), 'c13 Resigns', 'Freestyle'],
  [bytes('(;RU[renju]5A[gi];B[hh];W[ig])'), 'h8 i9', 'Renju'],
  [stored('offsets.txt'), 'h8 a15 o1', 'Freestyle'],
  [library(line('h8 h9', line('j10 g9'), line('i9'))), 'h8 h9 j10 i9 g9', 'Renju'],
  [stored('club.rif'), 'h8 h9 j10 g9 i9', 'Renju', "Åsa Öberg 0–1 Bo O'Neil"],
  [stored('playok.txt'), 'c3 l7 f8 g9 g8 h8 e7', 'Standard', 'bo 1–0 ada'],
  [stored('contest.txt'), 'h8 h9 j10 a15', 'Renju', '甲队 0–1 乙队'],
  [stored('game-per-line.txt'), 'h8 h9 j10 a15', 'Freestyle'],
  [Buffer.of(2, 112, 0), 'h8 a15', 'Renju'],
  [stored('base.bdt'), 'h8 h9 a15 o1', 'Renju', 'Ada 0–1 Bo'],
  [bytes('https://www.playok.com/p/?g=gm+h8g7'), 'h8 g7', 'Standard'],
];

test('every kind of record opens', async ({ person }) => {
  const page = await openStudy(await person());
  await showSettings(page);
  for (const [buffer, moves, rule, players] of KINDS) {
    await openFile(page, { name: 'record', buffer });
    await expectTree(page, moves);
    await expect(page.getByRole('radio', { name: rule })).toBeChecked();
    if (players) await expect(page.locator('.study-players')).toHaveText(players);
    await expect(page.locator('.study-problem')).toHaveCount(0);
  }
});

test('a collection is paged through, and saved whole with its changes', async ({ person }) => {
  const page = await openStudy(await person());
  await hand(page, 'drop', '(;PB[<b>Ada</b>];B[hh]C[A start])(;SZ[9];B[aa];W[bb];B[aa])');
  await expect(page.locator('.study-players')).toContainText('<b>Ada</b>');
  await place(page, 'a1');
  await press(page, 'Next game');
  await expect(page.getByText('Move 3 (a9): There is already a stone')).toBeVisible();
  await expectPoint(page, 'b8', 'White, last move');
  expect(await readAll(await download(page, 'All 2 games as SGF'))).toMatchObject([
    { moves: ['h8', 'a1'], comments: { 1: 'A start' } },
    { size: 9, moves: ['a9', 'b8'] },
  ]);
});

test('a library’s comments are read again in the encoding that is chosen', async ({ person }) => {
  const page = await openStudy(await person());
  const buffer = library(node('h8', { comment: bytes('\xbb\xa8\xd4\xc2') }));
  await openFile(page, { name: 'opening.lib', buffer });
  await page.locator('.study-problem').getByLabel('Text encoding').selectOption('GBK');
  await expect(comment(page)).toHaveValue('花月');
  await place(page, 'h9');
  await reload(page);
  await expect(tree(page)).toContainText('花月');
});

test('a rule that is not played here is named until another is chosen', async ({ person }) => {
  const page = await openStudy(await person());
  await hand(page, 'paste', '(;RU[Caro];B[hh];W[ii])');
  await expect(page.getByText('(RU[Caro]): That rule is not')).toBeVisible();
  await showSettings(page);
  await page.getByRole('radio', { name: 'Standard' }).check();
  await expect(page.locator('.study-problem')).toHaveCount(0);
  await expectTree(page, 'h8 i7');
});

test('a database opens with progress, and is searched by player', async ({ person }) => {
  const page = await openStudy(await person());
  await page.evaluate(() => {
    window.shares = new Set();
    const note = () => window.shares.add(document.querySelector('progress')?.position);
    new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
  });
  await chooseFile(page, { name: 'all.rif', buffer: LARGE_FILES['database.rif'](20 * 2 ** 20) });
  await page.getByRole('searchbox').fill('4242 oland', { timeout: 90_000 });
  expect(await page.evaluate(() => [...window.shares].some((share) => share > 0))).toBe(true);
  const rows = page.getByRole('dialog').getByRole('listitem');
  await expect(rows.filter({ hasNotText: 'Player 4242 of Öland' })).toHaveCount(0);
  await expectAccessible(page);
  await rows.getByRole('button', { name: /#4243 / }).click();
  await expect(page.getByRole('button', { name: /^Game 4,243 of/ })).toBeVisible();
  await expect(page.locator('.study-players')).toHaveText(/^Player 4242 of Öland 1–0/);
});

test('a large library is browsed, changed and found again after a reload', async ({ person }) => {
  const page = await openStudy(await person());
  await openFile(page, large('library.lib'));
  await expect(page.locator('[data-choice]')).toHaveCount(3);
  await place(page, 'e15 o8');
  await reload(page);
  await expect(moveInTree(page, '3 o8')).toHaveAttribute('aria-current', 'step');
});

test('a large SGF with an early fault opens before the fault', async ({ person }) => {
  const page = await openStudy(await person());
  await openFile(page, large('faulty.sgf'));
  await expect(page.getByText('Move 3 (a15): There is already a stone')).toBeVisible();
  await expectPoint(page, 'b14', 'White, last move');
});

test('a file past the limit is refused unread', async ({ person }) => {
  const path = test.info().outputPath('huge.lib');
  writeFileSync(path, '');
  truncateSync(path, 256 * 2 ** 20 + 1);
  const page = await openStudy(await person(), '#moves=h8');
  await page.evaluate(() => {
    Blob.prototype.stream = Blob.prototype.arrayBuffer = undefined;
  });
  await chooseFile(page, path);
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('larger than 256 MB');
  await page.keyboard.press('Escape');
  await expectTree(page, 'h8');
});
