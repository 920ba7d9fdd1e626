import { expectAccessible } from './accessibility.ts';
import { button, headline, open, point, seatCard, untilLive } from './at-table.ts';
import { expectPoint } from './gomoku-board.ts';
import { expect, PHONE, test } from './harness.ts';

const caption = (page) => page.locator('.gomoku-caption');
const confirmation = (page) => page.locator('.gomoku-bar .primary');

/** Aims and confirms by touch, and returns where the confirming button was. */
async function tap(page, name) {
  await expect(point(page, name)).toHaveClass(/open/);
  await point(page, name).tap();
  const box = await confirmation(page).boundingBox();
  await confirmation(page).tap();
  return box;
}

async function click(page, name) {
  await expect(point(page, name)).toHaveClass(/open/);
  await point(page, name).click();
}

async function expectNoChoiceAt(page, { x, y, width, height }) {
  await expect(page.locator('.gomoku-choice').first()).toBeVisible();
  for (const choice of await page.locator('.gomoku-choice').all()) {
    const box = await choice.boundingBox();
    const isApart =
      box.x >= x + width ||
      x >= box.x + box.width ||
      box.y >= y + height ||
      y >= box.y + box.height;
    expect(isApart, await choice.innerText()).toBe(true);
  }
}

async function startFromForm(page, mode, opening) {
  await page.goto('/');
  await page.getByRole('button', { name: /^Gomoku Five/ }).click();
  await page.getByRole('radio', { name: mode }).check();
  await page.getByLabel('Opening').selectOption(opening);
  if (mode === 'Computer') await page.getByLabel('Computer player').selectOption('master');
  await page.getByRole('button', { name: 'Start playing' }).click();
  await untilLive(page);
}

test('Taraguchi-10 with ten offers, for both players and a spectator', async ({ api, person }) => {
  const options = { opening: 'taraguchi-10' };
  const table = await api.table({ game: 'gomoku', options }, ['Ada', 'Bo']);
  const ada = await open(await person(), table, 0);
  const bo = await open(await person(PHONE), table, 1);
  const spectator = await open(await person({ colorScheme: 'dark' }), table);

  await click(ada, 'h8');
  await expect(caption(spectator)).toContainText(/Bo. may keep White or swap/);
  await expect(spectator.locator('.gomoku-choice')).toHaveCount(0);
  await button(bo, 'Take Black').tap();
  await expect(seatCard(spectator, 'Bo').getByRole('img', { name: 'Black' })).toBeVisible();
  await expectPoint(ada, 'h9', 'allowed');
  await point(ada, 'h10').click();
  await expect(ada.getByRole('alert')).toContainText('inside the central square');
  await click(ada, 'h9');
  await button(bo, 'Keep Black').tap();
  await tap(bo, 'h10');
  await button(ada, 'Keep White').click();
  await click(ada, 'h7');
  await expect(button(bo, '10 offers')).toBeInViewport({ ratio: 1 });
  await button(bo, '10 offers').tap();

  await tap(bo, 'g8');
  await expectPoint(spectator, 'g8', 'offer 1');
  await expectPoint(spectator, 'i8', 'same as offer 1');
  await expect(point(bo, 'g9')).toHaveClass(/open/);
  await point(bo, 'i8').tap();
  await expect(bo.getByRole('alert')).toContainText('mirror image');
  for (const name of 'g9 g10 g7 g6 f8 f9 h11 h6 a1'.split(' ')) await tap(bo, name);

  await expect(headline(ada)).toContainText('Pick the offer');
  await expectAccessible(ada);
  await click(ada, 'f9');
  await expectPoint(bo, 'g8');
  await click(ada, 'g9');
  await expectPoint(bo, 'g9', 'White, last move');
  await expect(spectator.getByRole('list', { name: 'Moves' })).toContainText(
    /10 offers.*Offer g8.*Offer a1.*Pick f9.*Ada g9/,
  );
  expect((await table.view()).state.moves.join(' ')).toBe('h8 h9 h10 h7 f9 g9');
});

test('on one phone, no choice appears where the finger has just been', async ({ person }) => {
  const page = await person(PHONE);
  await startFromForm(page, 'This device', 'soosyrv-8');
  for (const name of ['h8', 'h9']) await tap(page, name);
  await expectNoChoiceAt(page, await tap(page, 'h10'));
  await button(page, 'Keep White').tap();
  await expectNoChoiceAt(page, await tap(page, 'h7'));

  // The next choices do take the place of these, and ignore taps until their timer has run.
  await button(page, '3 offers').tap({ trial: true });
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  await button(page, '3 offers').tap();
  await expect(button(page, 'Take White')).toHaveCSS('pointer-events', 'none');
  await page.clock.resume();
  await button(page, 'Keep Black').tap();

  for (const name of ['g8', 'g9', 'g10', 'g9']) await tap(page, name);
  await expect(caption(page)).toBeHidden();
  await expectNoChoiceAt(page, await tap(page, 'a1'));
  await button(page, 'Pass').tap();
  await expect(headline(page)).toContainText('A second pass draws');
});

test('Swap by keyboard', async ({ api, person }) => {
  const table = await api.table({ game: 'gomoku', options: { opening: 'swap' } }, ['Ada', 'Bo']);
  await table.play('h8', 'a1', 'j9');
  const page = await open(await person(), table, 1);
  await button(page, 'Keep White').press('Enter');
  await expect(page.getByRole('log')).toContainText('Bo keeps White.');
  await expect(point(page, 'h8')).toBeFocused();
  for (const key of ['ArrowUp', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByRole('log')).toContainText('Bo: White on h9.');
});

test('Long Pro shades the square that Black must leave', async ({ api, person }) => {
  const options = { opening: 'long-pro' };
  const table = await api.table({ game: 'gomoku', options }, ['Ada', 'Bo']);
  await table.play('h8', 'h9');
  const page = await open(await person(), table, 0);
  await expectPoint(page, 'k8', 'too near the centre');
  await point(page, 'k8').click();
  await expect(page.getByRole('alert')).toContainText('outside the central square');
  await click(page, 'l8');
  await expectPoint(page, 'k8');
});

test('master plays an opening from the browser', async ({ person }) => {
  const page = await person();
  await startFromForm(page, 'Computer', 'soosyrv-8');
  // The strongest start for Black, which master takes.
  for (const name of ['h8', 'i9', 'h9']) await click(page, name);
  await expect(page.getByRole('log')).toContainText('takes Black');
  await click(page, 'a1');
  await button(page, '2 offers').click();
  await expect(headline(page)).toContainText('Pick the offer', { timeout: 15_000 });
  await expect(page.getByRole('gridcell', { name: /, offer \d$/ })).toHaveCount(2);
});

test('the form keeps the rule and the opening in step', async ({ person }) => {
  const page = await person();
  await page.goto('/');
  await page.getByRole('button', { name: /^Gomoku Five/ }).click();
  await page.getByLabel('Opening').selectOption('taraguchi-10');
  await expect(page.getByRole('radio', { name: 'Renju' })).toBeChecked();
  await page.getByRole('radio', { name: 'Standard' }).check();
  await expect(page.getByLabel('Opening')).toHaveValue('centre');
});
