import { button, headline } from '../at-table.ts';
import { expectPoint } from '../gomoku-board.ts';
import { expect, PHONE, test } from '../harness.ts';
import {
  comment,
  download,
  expectTree,
  moveInTree,
  openFile,
  openStudy,
  place,
  press,
  reload,
  sample,
  tree,
} from './steps.ts';

test('a reload keeps the whole study, the place in it, and what can be undone', async ({
  person,
}) => {
  const page = await openStudy(await person());
  await openFile(page, sample('annotated.sgf'));
  await moveInTree(page, '7 h7').click();
  await place(page, 'a1');
  await comment(page).fill('Mine.');
  await press(page, 'Previous move');
  const before = String(await download(page, 'SGF'));
  await reload(page);
  await expectPoint(page, 'h7', 'Black, last move');
  await expect(page.locator('.study-players')).toHaveText('Ada 1–0 Bo');
  expect(String(await download(page, 'SGF'))).toBe(before);
  await press(page, 'Undo');
  await expect(tree(page)).not.toContainText('Mine.');
  await expectPoint(page, 'a1', 'White, last move');
});

test('a reload finds its study though the address changes meanwhile', async ({ person }) => {
  const page = await openStudy(await person(), '#moves=h8i9');
  await comment(page).fill('Mine.');
  await expect(page.locator('[data-save=saved]')).toBeAttached();
  // What Chrome makes of such a reload.
  await page.evaluate(() => history.replaceState(null, ''));
  await reload(page);
  await expect(comment(page)).toHaveValue('Mine.');
});

test('a later visit opens the latest study, and lists the others', async ({ person }) => {
  const page = await openStudy(await person());
  await place(page, 'a1 b2');
  await press(page, 'New board');
  await expectPoint(page, 'a1');
  await place(page, 'c3');
  await reload(page);

  const later = await openStudy(await page.context().newPage());
  await expectTree(later, 'c3');
  await press(later, 'Open');
  await later.getByRole('button', { name: /^a1 b2/ }).click();
  await expectTree(later, 'a1 b2');
  await press(later, 'Open');
  await press(later, 'Delete c3');
  await button(later.getByRole('dialog'), 'Delete').click();
  await expect(later.getByRole('heading', { name: 'Open a record' })).toBeVisible();
  await expect(later.getByText('Your other studies')).toBeHidden();
});

test('two tabs that change one study each keep their own version', async ({ person }) => {
  const first = await openStudy(await person());
  await place(first, 'h8');
  await reload(first);
  const second = await openStudy(await first.context().newPage());
  await place(first, 'a1');
  await reload(first);
  await place(second, 'b2');
  await reload(second);
  await reload(first);
  await expectTree(first, 'h8 a1');
  await expectTree(second, 'h8 b2');
});

test('a browser that cannot store says so, and the board still works', async ({ person }) => {
  const page = await person();
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await openStudy(page);
  await place(page, 'h8 i9');
  await expect(page.getByText('This browser cannot keep the study.')).toBeVisible();
  expect(String(await download(page, 'SGF'))).toContain(';B[hh];W[ig]');
});

test('the first release’s links and settings still hold', async ({ person }) => {
  const page = await person();
  await page.addInitScript(() => localStorage.setItem('tableside.gomoku.numbers', 'true'));
  await openStudy(page, '#size=15&rule=renju&setup=h8i9&moves=j8i8&at=3');
  await expectPoint(page, 'h8', 'Black');
  await expectPoint(page, 'j8', 'Black, last move');
  await expectTree(page, 'j8 i8');
  await expect(button(page, 'Pass')).toBeVisible();
  await expect(page.getByLabel('Numbers')).toBeChecked();
  await expect(page).toHaveURL(/#size=15&rule=renju&setup=h8i9&moves=j8i8&at=3$/);
});

test('a position is shared and played on', async ({ person }) => {
  const page = await openStudy(await person(), '#moves=h8i9j8i8&black=Ada');
  await press(page, 'Previous move');
  await press(page, 'Share position');
  const friend = await person(PHONE);
  await friend.goto(await page.getByRole('textbox', { name: 'Share position' }).inputValue());
  await expectPoint(friend, 'j8', 'Black, last move');
  await expect(friend.locator('.study-players')).toContainText('Ada');
  await press(friend, 'Game');
  await press(friend, 'Play from here');
  await friend.getByRole('radio', { name: 'Computer' }).check();
  await press(friend, 'Start playing');
  await expect(headline(friend)).toContainText('Your turn');
  await expectPoint(friend, 'j8', 'Black');
  await expectPoint(friend, 'i8');
});

test('a game is saved in every format that can hold it, and as a picture', async ({ person }) => {
  const page = await openStudy(await person(), '#rule=renju&moves=h8i9');
  expect(String(await download(page, 'PSQ'))).toContain('8,8,0\r\n9,7,0');
  await press(page, 'Pass');
  await expect(page.getByText('PSQ cannot hold a pass.')).toBeVisible();
  expect(String(await download(page, 'Move list'))).toContain('h8 i9 pass');
  const picture = await download(page, 'Picture');
  expect([String(picture.subarray(1, 4)), picture.readUInt32BE(16)]).toEqual(['PNG', 1200]);

  const buffer = await download(page, 'SGF');
  await press(page, 'New board');
  await expectPoint(page, 'i9');
  await openFile(page, { name: 'a.sgf', buffer });
  await expectTree(page, 'h8 i9 Pass');
});
