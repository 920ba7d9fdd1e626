import { expectAccessible } from '../accessibility.ts';
import { button, open, point } from '../at-table.ts';
import { expectPoint } from '../gomoku-board.ts';
import { expect, PHONE, test } from '../harness.ts';
import { expectTree, moveInTree, openStudy, place, press, tree, untilReady } from './steps.ts';

/** White's j7 allows an open four, which Black overlooks with a1. */
const GAME = 'h8 i9 j8 i8 i7 h6 j6 j7 a1 k5'.split(' ');
const LINK = `#moves=${GAME.join('')}`;
const MISSED = /Move 9, .*’s a1, missed a forced win in 2/;
const SEARCH = { timeout: 90_000 };

async function findings(page) {
  await expect(page.locator('[aria-busy=false] > .gomoku-graph')).toBeVisible(SEARCH);
  return page.locator('.gomoku-finding > :first-child').allTextContents();
}

test('the best three moves are on the board', async ({ person }) => {
  const page = await openStudy(await person(), `${LINK}&at=8`);
  await page.getByLabel('Evaluation and best moves').check();
  await expect(page.getByText('Black wins in 2')).toBeVisible(SEARCH);
  await expect(page.locator('.gomoku-board [data-rank]')).toHaveCount(3, SEARCH);
  await expect(page.locator('[data-rank="1"]')).toHaveText('#2');
  await expectAccessible(page);
});

test('the review follows the line that is shown, also one placed by hand', async ({ person }) => {
  const page = await openStudy(await person());
  await place(page, GAME.join(' '));
  await page.getByLabel('Review this line').check();
  expect((await findings(page)).join()).toMatch(MISSED);

  await moveInTree(page, '8 j7').click();
  await place(page, 'k5');
  await expect(page.getByRole('button', { name: MISSED })).toBeHidden();
  await page.getByRole('button', { name: /White’s .*lost the game/ }).click(SEARCH);
  await page.keyboard.press('End');
  await expectPoint(page, 'k5', 'Black, last move');
  await expect(tree(page).getByRole('button')).toHaveCount(GAME.length + 1);
});

test('a match keeps its names, result and review on the study board', async ({ api, person }) => {
  const table = await api.table({ game: 'gomoku', options: { opening: 'swap2' } }, ['Ada', 'Bo']);
  await table.play(...GAME.slice(0, 3), 'black', ...GAME.slice(3));
  await table.command(table.tokens[0], { type: 'resign', match: 1 });
  const page = await open(await person(), table);
  await press(page, 'Review');
  const atTable = await findings(page);
  expect(atTable.join()).toMatch(/\?Move 9, .Bo.’s a1, missed/);
  expect(atTable.join()).not.toMatch(/!|Move [123],/);

  await page.getByRole('link', { name: 'Open on the study board' }).click();
  await untilReady(page);
  await page.reload();
  await expect(page.locator('.study-players')).toHaveText('Bo 1–0 Ada');
  await expect(tree(page)).toContainText('Bo swaps to Black.');
  await page.getByLabel('Review this line').check();
  expect(await findings(page)).toEqual(atTable);
});

test('a missed win is tried again, against the engine’s defence', async ({ api, person }) => {
  const table = await api.table({ game: 'gomoku' }, ['Ada', 'Bo']);
  await table.play(...GAME);
  await table.command(table.tokens[0], { type: 'resign', match: 1 });
  const page = await open(await person(PHONE), table);
  await press(page, 'Review');
  await button(page, 'Try again').last().click(SEARCH);
  const says = page.locator('.study-practice').getByRole('status');
  await expect(says).toContainText('There is a forced win in 2.', SEARCH);
  await expectAccessible(page);

  await place(page, 'o1');
  await expect(says).toContainText('After o1 the engine finds no forced win.', SEARCH);
  await expectPoint(page, 'o1');
  await place(page, 'k5');
  await expect(says).toContainText(/The engine answers (g9|l4)/, SEARCH);
  const [defence, five] = (await says.innerText()).includes('g9') ? ['g9', 'l4'] : ['l4', 'g9'];
  await press(page, 'Hint');
  await expect(says).toHaveText(`Play ${five}.`);
  await point(page, five).click();
  await expect(says).toContainText('You found the win!');
  await press(page, 'Keep as variation');
  await expectTree(page, [...GAME.slice(0, 9), 'k5', defence, five, 'k5'].join(' '));
});

test('spectators are shown no moves until the opening is over', async ({ api, person }) => {
  const table = await api.table({ game: 'gomoku', options: { opening: 'pro' } }, ['Ada', 'Bo']);
  await table.play('h8');
  const page = await open(await person(), table);
  await press(page, 'Analysis');
  await page.getByLabel('Evaluation and best moves').check();
  for (const move of ['i9', 'h11']) {
    await expect(page.getByText(/^Black \d+% · White/)).toBeVisible(SEARCH);
    await expect(page.getByText('Moves are suggested after the opening.')).toBeVisible();
    await expect(page.locator('[data-rank]')).toHaveCount(0);
    await table.play(move);
    await expect(point(page, move)).toHaveAccessibleName(/last move/);
  }
  await expect(page.locator('[data-rank]')).toHaveCount(3, SEARCH);
});

test('an engine that failed to load is asked for again', async ({ person }) => {
  const page = await openStudy(await person(), `${LINK}&at=8`);
  let requests = 0;
  await page
    .context()
    .route('**/engine.worker*', (route) => (requests++ === 0 ? route.abort() : route.continue()));
  await page.getByLabel('Evaluation and best moves').check();
  await expect(page.getByText('Black wins in 2')).toBeVisible(SEARCH);
  expect(requests).toBe(2);
});
