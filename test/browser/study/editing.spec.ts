import { readFileSync } from 'node:fs';
import { outline, readTree } from '../../core/games/gomoku/records/read.ts';
import { expectAccessible } from '../accessibility.ts';
import { button, point } from '../at-table.ts';
import { expectPoint } from '../gomoku-board.ts';
import { expect, PHONE, test } from '../harness.ts';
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
  sample,
  showSettings,
} from './steps.ts';

const ANNOTATED = sample('annotated.sgf');
const saved = async (page) => outline(await readTree(await download(page, 'SGF')));

test('an annotated SGF keeps all that it had when a move is added', async ({ person }) => {
  const page = await openStudy(await person());
  await openFile(page, ANNOTATED);
  const original = outline(await readTree(readFileSync(ANNOTATED)));
  expect(original).toMatch(
    /GN\[Club final\].*RE\[B\+R\]XY\[kept\]\[too\].*Too slow.*ZZ\[unknown\]/,
  );
  expect(await saved(page)).toBe(original);
  await place(page, 'a1');
  expect(await saved(page)).toBe(original.replace(';B[ih]', ';B[ih];W[ao]'));
  await expectAccessible(page);
});

test('another move starts a variation, which is promoted, deleted and brought back', async ({
  person,
}) => {
  const page = await openStudy(await person(PHONE));
  await place(page, 'h8 i9 j8');
  await press(page, 'Previous move');
  await press(page, 'Previous move');
  await place(page, 'g7 f6');
  await expectTree(page, 'h8 i9 g7 f6 j8');
  await press(page, 'Make main line');
  await expectTree(page, 'h8 g7 i9 j8 f6');
  await press(page, 'Delete');
  await expectPoint(page, 'f6');
  await moveInTree(page, '2 i9').click();
  await press(page, 'Promote');
  await press(page, 'Delete');
  await expectTree(page, 'h8 g7');

  for (let count = 0; count < 4; count++) await press(page, 'Undo');
  await expectTree(page, 'h8 i9 g7 f6 j8');
  for (let count = 0; count < 4; count++) await press(page, 'Redo');
  await expectTree(page, 'h8 g7');
  await expect(button(page, 'Redo')).toBeDisabled();
  await expectAccessible(page);
});

test('comments, marks and set-up stones are edited, and undone one by one', async ({ person }) => {
  const page = await openStudy(await person(), '#moves=h8i9');
  await comment(page).pressSequentially('Why [not]?');
  for (const [tool, points] of [
    ['Triangle', 'h8 a1 a1'],
    ['Label', 'g7 g8'],
    ['Arrow', 'h8 h11'],
    ['Set up white stones', 'c3'],
  ]) {
    await press(page, tool);
    await place(page, points);
  }
  expect(await saved(page)).toContain(';W[ig]C[Why [not\\]?]TR[hh]LB[gi:A][gh:B]AR[hh:he];AW[cm])');
  for (let count = 0; count < 7; count++) await press(page, 'Undo');
  await expect(page.locator('[data-mark]')).toHaveCount(0);
  await expect(comment(page)).toHaveValue('Why [not]?');
  await press(page, 'Undo');
  await expect(comment(page)).toHaveValue('');
});

test('a change of rule or size cuts nothing, and the controls match the board', async ({
  person,
}) => {
  const moves = 'h8 a1 g8 a3 f9 a5 f10 a7 f8 o15';
  const page = await openStudy(await person(), `#moves=${moves.replaceAll(' ', '')}`);
  await showSettings(page);
  await page.getByRole('radio', { name: 'Renju' }).check();
  await expect(page.getByText(/^Move 9 \(f8\): .*three/)).toBeVisible();
  await expectTree(page, moves);
  await press(page, 'Undo');
  await expect(page.getByRole('radio', { name: 'Freestyle' })).toBeChecked();

  const size = page.getByRole('combobox', { name: 'Board' });
  await size.selectOption('9');
  await expect(page.getByText('cannot be moved to a board of that size')).toBeVisible();
  await expect(size).toHaveValue('15');
  await size.selectOption('19');
  await expect(page.getByRole('gridcell')).toHaveCount(19 * 19);
  await expectTree(page, moves);
  await hand(page, 'paste', '(;SZ[9];B[ee])');
  await expect(page.getByRole('gridcell')).toHaveCount(9 * 9);
  await expect(size).toHaveValue('9');
});

test('a wrong file, a typo or a new board loses nothing', async ({ person }) => {
  const page = await openStudy(await person());
  await place(page, 'h8 i9');
  await chooseFile(page, { name: 'photo.png', buffer: readFileSync('docs/screenshot.png') });
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('binary file');
  await page.getByLabel('Or enter moves').fill('Dear diary');
  await button(page.getByRole('dialog'), 'Open').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('no game here');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expectTree(page, 'h8 i9');

  await hand(page, 'paste', 'a1 b2 c33 d4');
  await expect(page.getByText(/move 3 \(c33\): That point is off the board/)).toBeVisible();
  await press(page, 'New board');
  await expectPoint(page, 'a1');
  await press(page, 'Undo');
  await expectTree(page, 'a1 b2');
  await press(page, 'Undo');
  await expectTree(page, 'h8 i9');
});

test('the keyboard plays, steps, changes variation, deletes and undoes', async ({ person }) => {
  const page = await openStudy(await person(), '#moves=h8i9j8&at=1');
  const keys = async (names) => {
    for (const name of names.split(' ')) await page.keyboard.press(name);
  };
  await point(page, 'h8').focus();
  await keys('ArrowDown Enter');
  await expectTree(page, 'h8 i9 h7 j8');
  await moveInTree(page, '2 h7').focus();
  await keys('ArrowUp End');
  await expect(moveInTree(page, '3 j8')).toBeFocused();
  await keys('ArrowLeft ArrowDown Delete');
  await expectTree(page, 'h8 i9 j8');
  await keys('Control+z');
  await expectTree(page, 'h8 i9 h7 j8');
  await keys('Control+Shift+z Home');
  await expectTree(page, 'h8 i9 j8');
  await expectPoint(page, 'h8');
});

for (const [locale, colorScheme] of [
  ['en-GB', 'dark'],
  ['zh-CN', 'light'],
  ['zh-TW', 'dark'],
]) {
  test(`every panel fits a small phone in ${locale}`, async ({ person }) => {
    const viewport = { width: 320, height: 568 };
    const page = await openStudy(await person({ ...PHONE, viewport, locale, colorScheme }));
    await hand(page, 'drop', readFileSync(ANNOTATED, 'utf8'));
    await expect(page.getByText('Ada')).toBeVisible();
    for (const tab of await page.locator('.study-tabs button').all()) {
      await tab.click();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    }
    await expectAccessible(page);
  });
}
