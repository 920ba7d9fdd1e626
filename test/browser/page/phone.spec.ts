import { button, headline, open, seatCard } from '../at-table.ts';
import { expect, PHONE, test } from '../harness.ts';
import { agree, FIVE_FOR_BLACK, listedMoves, offer } from './steps.ts';

const CLOCK = { initialMs: 600_000, incrementMs: 3000 };
const LONG_NAMES = Array.from({ length: 8 }, (_, seat) => `${'W'.repeat(23)}${seat}`);

const phoneOf = (width, height) => ({ ...PHONE, viewport: { width, height } });
const bottomOf = ({ y, height }) => y + height;
const isCut = (part) => part.evaluate((box) => box.scrollWidth > box.clientWidth);
const pageWidth = (page) => page.evaluate(() => document.documentElement.scrollWidth);

test('the opponent is just above the board, you are just below, and the moves get the rest', async ({
  api,
  person,
}) => {
  const table = await api.table({ game: 'gomoku', clock: CLOCK }, ['Ann', 'Bob']);
  await table.play('h8', 'h9', 'j9');
  const bob = await open(await person(phoneOf(390, 844)), table, 1);
  const board = await bob.locator('.gomoku-board').boundingBox();
  expect(board.width).toBeGreaterThan(360);
  const gapAbove = board.y - bottomOf(await seatCard(bob, 'Ann').boundingBox());
  const gapBelow = (await seatCard(bob, 'Bob').boundingBox()).y - bottomOf(board);
  for (const gap of [gapAbove, gapBelow]) expect(Math.abs(gap - 6)).toBeLessThan(6);
  await expect(listedMoves(bob).last()).toBeInViewport({ ratio: 1 });
  expect(bottomOf(await bob.locator('.panel').boundingBox())).toBeGreaterThan(830);
});

test('at 320 px with the longest names, wins and offers can be read in full', async ({
  api,
  person,
}) => {
  const table = await api.table({ game: 'gomoku', clock: CLOCK }, LONG_NAMES.slice(0, 2));
  await table.play(...FIVE_FOR_BLACK);
  await agree(table, 'rematch');
  await table.play('h8');
  const page = await open(await person(phoneOf(320, 568)), table, 0);
  await offer(table, 1, 'takeback');
  for (const text of ['you · 1 win', 'Take back?']) {
    await expect(page.getByText(text)).toBeInViewport({ ratio: 1 });
    expect(await isCut(page.getByText(text)), text).toBe(false);
  }
  expect(await pageWidth(page)).toBe(320);
});

test('with eight seats, opening the moves leaves the board its size', async ({ api, person }) => {
  const settings = { game: 'craps', options: { mode: 'casino' }, seats: 8 };
  const table = await api.table(settings, LONG_NAMES);
  const page = await open(await person(phoneOf(320, 568)), table, 0);
  const closed = await page.locator('.stage').boundingBox();
  await button(page, 'Moves').tap();
  await expect(page.locator('.stage')).toBeInViewport({ ratio: 0.99 });
  expect((await page.locator('.stage').boundingBox()).height).toBeGreaterThanOrEqual(
    closed.height - 1,
  );
  expect(await pageWidth(page)).toBe(320);
});

test('a review scrolls with the page, under a board that stays in view', async ({
  api,
  person,
}) => {
  const table = await api.table({ game: 'gomoku' }, ['Ann', 'Bob']);
  await table.play(...FIVE_FOR_BLACK);
  const ann = await open(await person(phoneOf(390, 844)), table, 0);
  await button(ann, 'See review').tap();
  const review = ann.getByRole('region', { name: 'Analysis' });
  await review.getByText('SGF').first().scrollIntoViewIfNeeded();
  expect((await review.boundingBox()).height).toBeGreaterThan(280);
  expect(await review.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  await expect(ann.locator('.gomoku-board')).toBeInViewport({ ratio: 0.99 });
  expect((await ann.locator('.gomoku-board').boundingBox()).width).toBeGreaterThan(340);
});

test('an invitation says what kind of clock it has', async ({ api, person }) => {
  const page = await person(PHONE);
  for (const [clock, text] of [
    [CLOCK, /10 mins? each for the whole game, plus 3 secs? a move/],
    [{ perMoveMs: 30_000 }, /30 secs? for each move/],
  ]) {
    const table = await api.table({ game: 'gomoku', clock }, ['Ann']);
    await page.goto(`${table.url}#${table.invite}`);
    await expect(page.locator('form')).toContainText(text);
  }
});

test('Take back before a first move, and Resign on a shared device, say what they mean', async ({
  api,
  person,
}) => {
  const table = await api.table({ game: 'gomoku' }, ['Ann', 'Bob']);
  await table.play('h8');
  const page = await open(await person(PHONE), table, 1);
  await button(page, 'Take back a move').press('Enter');
  await expect(page.getByRole('alert')).toHaveText('You have made no move to take back.');

  await open(page, table, 0);
  await expect(headline(page)).toContainText('Your turn, Bob');
  await button(page, 'Resign').tap();
  await expect(page.getByRole('dialog', { name: 'Resign as Bob?' })).toBeVisible();
});
