import { expectAccessible } from './accessibility.ts';
import { headline, open, point, settled } from './at-table.ts';
import { expectPoint } from './gomoku-board.ts';
import { expect, PHONE, test } from './harness.ts';

/** White's j7 allows an open four, which Black overlooks. Black wins later all the same. */
const GAME = 'h8 i9 j8 i8 i7 h6 j6 j7 a1 k5 f8 o1 g8 o3 e8 o5 d8'.split(' ');

async function swipe(page, from) {
  const { x, y } = await from.boundingBox();
  const input = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    input.send('Input.dispatchTouchEvent', { type, touchPoints });
  await touch('touchStart', { x: x + 8, y: y + 8 });
  for (const distance of [20, 50, 90]) await touch('touchMove', { x: x + 8, y: y + 8 - distance });
  await touch('touchEnd');
}

test('a whole match by touch on a narrow phone', async ({ api, person }) => {
  const table = await api.table({ game: 'gomoku', options: { opening: 'free' } }, ['Ada', 'Bo']);
  const page = await open(await person(PHONE), table, 0);
  const confirm = page.getByRole('button', { name: /^Place on/ });
  await expect(headline(page)).toContainText('Your turn');
  await expect(page.getByRole('grid')).toBeInViewport({ ratio: 1 });

  await swipe(page, point(page, 'h8'));
  await swipe(page, point(page, 'h8'));
  await expect(confirm).toBeHidden();
  await point(page, 'g7').tap();
  await expect(confirm).toHaveText('Place on g7');
  await point(page, 'h8').tap();
  await expect(confirm).toHaveText('Place on h8');
  expect((await table.view()).state.moves).toEqual([]);
  await confirm.tap();

  for (const [answer, move] of [
    ['a1', 'i8'],
    ['a3', 'j8'],
    ['a5', 'k8'],
    ['a7', 'l8'],
  ]) {
    await expect(headline(page)).toContainText('Bo’s turn');
    await expect.poll(async () => (await table.view()).turn).toEqual([1]);
    await table.move(1, answer);
    await expectPoint(page, answer, 'White, last move');
    await point(page, move).tap();
    await point(page, move).tap();
    if (move !== 'l8') await expectPoint(page, move, 'Black, last move');
  }
  await expect(headline(page)).toContainText('You won');
  await expectPoint(page, 'h8', 'Black, winning line');
});

test('a stone shows before the server has heard of it', async ({ api, person }) => {
  const table = await api.table({ game: 'gomoku' }, ['Ada', 'Bo']);
  const page = await person();
  await page.routeWebSocket(/socket/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((frame) => String(frame).includes('"move"') || server.send(frame));
  });
  await open(page, table, 0);
  await expect(headline(page)).toContainText('Your turn');
  await point(page, 'h8').click();
  await expectPoint(page, 'h8', 'Black, last move');
  expect((await table.view()).state.moves).toEqual([]);
});

test('renju by keyboard: fouls are marked and named, and moves are spoken', async ({
  api,
  person,
}) => {
  const table = await api.table({ game: 'gomoku', options: { rule: 'renju' } }, ['Ada', 'Bo']);
  await table.play(...'h8 c3 g8 d3 f9 a15 f10'.split(' '));
  const page = await open(await person(), table, 0);
  await expect(headline(page)).toContainText('Bo’s turn');
  await page.getByLabel('Hints').press('Space');
  await table.move(1, 'e3');
  await expect(page.getByRole('log')).toContainText('Bo: White on e3.');
  await expectPoint(page, 'f8', 'forbidden: double three');
  await expectPoint(page, 'f3', 'blocks an open three');
  await expectAccessible(page);

  await page.locator('td[tabindex="0"]').focus();
  for (const key of ['ArrowLeft', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('alert')).toContainText('Double three');
  for (const key of ['PageDown', 'ArrowUp', 'ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('log')).toContainText('Ada: Black on f3.');

  await table.move(1, 'pass');
  await expect(page.getByRole('log')).toContainText('Bo passes');
  await settled(page);
  await page.getByRole('button', { name: 'Pass', exact: true }).press('Enter');
  await expect(headline(page)).toContainText('Both passed');
  await expect(point(page, 'f3')).toBeFocused();
});

test('Swap2 walks both players through the opening', async ({ api, person }) => {
  const table = await api.table({ game: 'gomoku', options: { opening: 'swap2' } }, ['Ada', 'Bo']);
  const ada = await open(await person(), table, 0);
  const bo = await open(await person({ viewport: PHONE.viewport }), table, 1);
  const place = async (page, other, move, colour) => {
    await expect(headline(page)).toContainText(`Place a ${colour.toLowerCase()} stone`);
    await point(page, move).click();
    await expectPoint(other, move, `${colour}, last move`);
  };

  await expect(bo.getByText(/Ada. places black, white, black/)).toBeVisible();
  await place(ada, bo, 'h8', 'Black');
  await place(ada, bo, 'c3', 'White');
  await place(ada, bo, 'j9', 'Black');
  await expect(bo.getByRole('button', { name: 'Take Black' })).toBeInViewport({ ratio: 1 });
  await bo.getByRole('button', { name: 'Add two' }).click();
  await place(bo, ada, 'i9', 'White');
  await place(bo, ada, 'n2', 'Black');
  await ada.getByRole('button', { name: 'Take White' }).click();
  await expect(bo.getByRole('log')).toContainText('Ada takes White.');
  expect(await table.view()).toMatchObject({ turn: [0], state: { seats: [1, 0] } });
});

test('master plays from the host’s browser, also after a reload', async ({ person }) => {
  const page = await person();
  await page.goto('/');
  await page.getByRole('button', { name: /^Gomoku Five/ }).click();
  await page.getByRole('radio', { name: 'Computer' }).check();
  await page.getByLabel('Computer player').selectOption('master');
  await page.getByLabel('Who starts').selectOption('bot');
  await page.getByRole('button', { name: 'Start playing' }).click();
  await expectPoint(page, 'h8', 'Black, last move');
  await point(page, 'a1').click();
  await expect(page.getByRole('log')).toContainText('White on a1.');
  await page.reload();
  await expect(page.getByRole('gridcell', { name: /Black/ })).toHaveCount(2);
});

test('a spectator asks for the engine, and gets a review after the game', async ({
  api,
  person,
}) => {
  const table = await api.table({ game: 'gomoku' }, ['Ada', 'Bo']);
  await table.play(...GAME.slice(0, 8));
  const page = await person();
  await page.goto(`/t/${table.id}`);
  await page.getByRole('button', { name: 'Analysis' }).click();
  await expect(page.getByLabel('Evaluation and best moves')).toBeVisible();
  expect(page.workers()).toEqual([]);
  await page.getByLabel('Evaluation and best moves').check();
  await expect(page.getByText('Black wins in 2')).toBeVisible();
  await page.getByLabel('Evaluation and best moves').uncheck();

  await table.play(...GAME.slice(8));
  await page.getByRole('button', { name: 'Review', exact: true }).click();
  await expect(page.getByRole('button', { name: /lost the game/ })).toBeVisible({
    timeout: 60_000,
  });
  await expectAccessible(page);
  await page.getByRole('button', { name: /Move 9, .Ada.’s a1, missed a forced win in 2/ }).click();
  await expectPoint(page, 'j7', 'White, last move');
  await expect(page.getByRole('list', { name: 'Best moves' })).toHaveText(/^#2 (k5|g9)/);
  await expect(page.locator('.stage [data-rank]')).toHaveCount(3);
  await expect(page.locator('.stage [data-finding=missed-win]')).toBeVisible();
});
