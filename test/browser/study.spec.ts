import { readFileSync } from 'node:fs';
import { expectAccessible } from './accessibility.ts';
import { button, headline, point } from './at-table.ts';
import { expectPoint } from './gomoku-board.ts';
import { expect, PHONE, test } from './harness.ts';

const press = (page, name) => button(page, name).click();

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return readFileSync(await file.path());
}

/** Pastes text or drops a file on the page at large. */
function hand(page, type, text) {
  return page.evaluate(
    ([type, text]) => {
      const data = new DataTransfer();
      if (type === 'paste') data.setData('text', text);
      else data.items.add(new File([text], 'games.sgf'));
      const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      document.body.dispatchEvent(new (type === 'paste' ? ClipboardEvent : DragEvent)(type, init));
    },
    [type, text],
  );
}

test('a record is stepped through, varied, shared and played on', async ({ person }) => {
  const page = await person();
  await page.goto('/study');
  await page.getByLabel('Open a record').fill('Friendly\n1. H8，I9\n2. J8，I8');
  await press(page, 'Open');
  await expectPoint(page, 'i8', 'White, last move');
  await page.keyboard.press('ArrowLeft');
  await point(page, 'g8').click();
  await expectPoint(page, 'i8');
  await press(page, 'Back to the game');
  await expectPoint(page, 'j8', 'Black, last move');
  await expectAccessible(page);

  await press(page, 'Share position');
  const friend = await person(PHONE);
  await friend.goto(await page.getByRole('textbox', { name: 'Share position' }).inputValue());
  await expectPoint(friend, 'j8', 'Black, last move');
  await press(friend, 'Play from here');
  await friend.getByRole('radio', { name: 'Computer' }).check();
  await press(friend, 'Start playing');
  await expect(headline(friend)).toContainText('Your turn');
  await expectPoint(friend, 'j8', 'Black');
  await expectPoint(friend, 'i8');
});

test('dropped and pasted records open, and a bad one loses nothing', async ({ person }) => {
  const page = await person();
  await page.goto('/study');
  await expect(page.getByLabel('Open a record')).toBeVisible();
  await expectAccessible(page);
  await hand(page, 'drop', '(;PB[<b>Ada</b>];B[hh]C[A start])(;SZ[9];B[aa];W[bb];B[aa])');
  await expect(page.getByText('<b>Ada</b>')).toBeVisible();
  await expect(page.getByText('A start')).toBeVisible();
  await press(page, 'Next game');
  await expect(page.getByText('Line 1, move 3 (B[aa]): There is already a stone')).toBeVisible();
  await hand(page, 'paste', 'Dear diary');
  await expect(page.getByText('There is no game here.')).toBeVisible();
  await expectPoint(page, 'b8', 'White, last move');

  await hand(page, 'paste', 'h8 a1 g8 a3 f9 a5 f10');
  await expectPoint(page, 'f10', 'Black, last move');
  await point(page, 'a7').click();
  await page.getByRole('radio', { name: 'Renju' }).check();
  await expectPoint(page, 'f8', 'forbidden: double three');
});

test('a game is saved in every format that can hold it, and as a picture', async ({ person }) => {
  const page = await person();
  await page.goto('/study#rule=renju&moves=h8i9');
  await expectPoint(page, 'i9', 'White, last move');
  expect(String(await download(page, 'PSQ'))).toContain('8,8,0\r\n9,7,0');
  await press(page, 'Pass');
  await expect(page.getByText('PSQ cannot hold a pass.')).toBeVisible();
  expect(String(await download(page, 'Move list'))).toContain('h8 i9 pass');
  const picture = await download(page, 'Picture');
  expect([String(picture.subarray(1, 4)), picture.readUInt32BE(16)]).toEqual(['PNG', 1200]);

  const buffer = await download(page, 'SGF');
  await press(page, 'Clear board');
  await expectPoint(page, 'i9');
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'a.sgf', mimeType: 'text/plain', buffer });
  await expect(page.getByRole('list', { name: 'Moves' })).toHaveText('1 h82 i93 Pass');
});
