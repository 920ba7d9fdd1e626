import { PING } from '../../core/protocol/messages.ts';
import { expectAccessible } from './accessibility.ts';
import { headline, open } from './at-table.ts';
import { expect, PHONE, test } from './harness.ts';

const SOLUTION = [...'356421357642354'];

const button = (page, name) => page.getByRole('button', { name });
const stone = (page, number) => button(page, `Stone ${number}:`);
const figure = (page, name) => page.locator(`dt:text-is("${name}") + dd`);
const ownRow = (page) => page.locator('.frogs-main [data-row]');
const rowOf = (page, name) =>
  page.locator('.frogs-rivals li', { hasText: name }).locator('[data-row]');

async function seated(person, table, options = {}, prepare = undefined) {
  const page = await person(options);
  await prepare?.(page);
  await open(page, table, 0);
  await expect(stone(page, 1)).toBeVisible();
  return page;
}

async function press(page, keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test('the classic by touch on a phone: stuck, hint, undo, restart, best time, next level', async ({
  api,
  person,
}) => {
  const table = await api.table({ game: 'frogs' }, ['Ann']);
  const page = await seated(person, table, PHONE);
  await stone(page, 1).tap();
  await expect(page.getByRole('alert')).toContainText('That frog is blocked');
  for (const number of '321') await stone(page, number).tap();
  await expect(page.getByText('Stuck! Undo or restart.')).toBeVisible();
  await button(page, 'Hint').tap();
  await expect(page.getByText('Undo 2 moves.')).toBeVisible();
  await button(page, 'Undo').tap();
  await expect(figure(page, 'Moves')).toHaveText('2');
  await expect(figure(page, 'Time')).toHaveText(/^00:(?!00)\d\d$/);
  await button(page, 'Restart').tap();
  await expect(ownRow(page)).toHaveAttribute('data-row', '>>>.<<<');

  for (const number of SOLUTION) await stone(page, number).tap();
  await expect(page.getByText(/Solved in 00:\d\d\.\d\. Your best time!/)).toBeVisible();
  const best = await figure(page, 'Best').textContent();
  await page.reload();
  await expect(figure(page, 'Best')).toHaveText(best);

  await button(page, 'Next level').dblclick();
  await expect(ownRow(page)).toHaveAttribute('data-row', '>>>>>#...<');
  expect(await table.view()).toMatchObject({
    options: { level: '1' },
    match: { number: 2, ply: 0 },
  });
  await expect(stone(page, 5)).toHaveAccessibleName('Stone 5: frog facing right, can go to 7');
});

test('a learner picks the numbers of frogs, and on a phone no two overlap', async ({ person }) => {
  const page = await person(PHONE);
  await page.goto('/');
  await button(page, /^Frogs/).tap();
  await page.getByLabel('Level').selectOption('1v1');
  await expect(page.locator('.frogs-preview [data-row]')).toHaveAttribute('data-row', '>.<');
  await page.getByLabel('Level').selectOption({ label: 'Any numbers of frogs…' });
  await page.getByLabel('On the left').selectOption('4');
  await page.getByLabel('On the right').selectOption('6');
  await button(page, 'Start playing').tap();
  await expect(ownRow(page)).toHaveAttribute('data-row', '>>>>.<<<<<<');
  await expect(figure(page, 'Par')).toHaveText('34');

  const boxes = await page
    .locator('.frog')
    .evaluateAll((frogs) => frogs.map((frog) => frog.getBoundingClientRect().toJSON()));
  expect(boxes.filter(({ right }, index) => right > boxes[index + 1]?.left + 0.1)).toEqual([]);
});

test('by keyboard, frogs hop before the server answers, and a hint forfeits the best time', async ({
  api,
  person,
}) => {
  const table = await api.table({ game: 'frogs' }, ['Ann']);
  let gate = Promise.resolve();
  const page = await seated(person, table, {}, (opened) =>
    opened.routeWebSocket(/socket/, (socket) => {
      const server = socket.connectToServer();
      // A ping that was held up as well would make the page drop the line.
      socket.onMessage(async (message) => {
        if (message !== PING) await gate;
        server.send(message);
      });
    }),
  );
  await stone(page, 4).press('ArrowRight');
  await press(page, ['Enter', 'h']);
  await expect(page.getByText('Move the frog on stone 3.')).toBeVisible();
  await expect(page.getByRole('log')).toContainText('Ann: 5 to 4.');
  await expectAccessible(page);

  const { promise, resolve: release } = Promise.withResolvers();
  gate = promise;
  await press(page, ['u', ...SOLUTION]);
  await expect(ownRow(page)).toHaveAttribute('data-row', '<<<.>>>');
  expect((await table.view()).match.ply).toBe(1);
  release();
  await expect(page.getByText('Solved in')).toBeVisible();
  await expect(figure(page, 'Best')).toHaveCount(0);

  await press(page, ['F2']);
  await expect(stone(page, 4)).toHaveAccessibleName('Stone 4: free');
  await expect(ownRow(page)).toHaveAttribute('data-row', '>>>.<<<');
  await press(page, SOLUTION);
  await expect(page.getByText('Your best time!')).toBeVisible();
});

test('only a hint in the same attempt keeps a time from being the best', async ({
  api,
  person,
}) => {
  const settings = { game: 'frogs', options: { level: '1v1' } };
  const [table, other] = [await api.table(settings, ['Ann']), await api.table(settings, ['Ann'])];
  const page = await seated(person, table);
  const bestMs = () =>
    page.evaluate(() => JSON.parse(localStorage['tableside.frogs.best'] ?? '{}')['1v1']);
  async function hint() {
    await button(page, 'Hint').click();
    await expect(page.getByText('Move the frog on stone')).toBeVisible();
  }
  async function solve() {
    for (const number of '132') await stone(page, number).click();
    await expect(page.getByText('Solved in')).toBeVisible();
    return (await table.view()).state.timeMs;
  }
  const playAgain = () => page.getByRole('button', { name: 'Play again' }).click();

  await hint();
  await open(page, other, 0);
  await hint();
  await open(page, table, 0);
  await solve();
  expect(await bestMs()).toBeUndefined();

  await playAgain();
  await hint();
  await button(page, 'Restart').click();
  await expect.poll(async () => (await table.view()).state.startedMs).toBeGreaterThan(0);
  const timeMs = await solve();
  await expect.poll(bestMs).toBe(timeMs);

  await page.evaluate(() => localStorage.setItem('tableside.frogs.best', '{"1v1":999000}'));
  await playAgain();
  await expect(ownRow(page)).toHaveAttribute('data-row', '>.<');
  await page.reload();
  const again = await solve();
  await expect.poll(bestMs).toBe(again);
});

const countdown = (page) => page.locator('.frogs-countdown');

async function untilStarted(page) {
  await expect(countdown(page)).toBeVisible();
  await expect(countdown(page)).toBeHidden();
}

test('a race waits for its racers, counts down, ranks them all, and goes on to the next level', async ({
  api,
  person,
}) => {
  const table = await api.table({ game: 'frogs', seats: 2 }, ['Ann', 'Bo']);
  const [bo, ann, spectator] = [await person(PHONE), await person(PHONE), await person()];
  await open(spectator, table);
  await open(bo, table, 1);
  await expect(bo.getByText('Waiting for the other racers')).toBeVisible();
  await stone(bo, 3).tap();
  await expect(figure(bo, 'Time')).toHaveText('00:00');
  await expect(ownRow(bo)).toHaveAttribute('data-row', '>>>.<<<');
  await Promise.all([untilStarted(bo), open(ann, table, 0)]);
  await expect(countdown(ann)).toBeHidden();
  await expect(button(ann, 'Hint')).toHaveCount(0);

  await Promise.all([stone(ann, 3).tap(), stone(bo, 3).tap()]);
  await expect(rowOf(ann, 'Bo')).toHaveAttribute('data-row', '>>.><<<');
  await expect(rowOf(spectator, 'Ann')).toHaveAttribute('data-row', '>>.><<<');

  await press(ann, SOLUTION.slice(1));
  await expect(ann.getByText(/^1st place\. Solved in .* Your best time!/)).toBeVisible();
  await expect(figure(bo, 'Ends in')).toBeVisible();
  await press(bo, SOLUTION.slice(1));
  await expect(bo.getByText(/^2nd place\. Solved in .* Your best time!/)).toBeVisible();
  await expect(headline(ann)).toContainText('You won');
  await expect(spectator.locator('.frogs-rivals p')).toHaveText([/^Ann 1st \d/, /^Bo 2nd \d/]);

  await button(ann, /^Next level/).dblclick();
  await expect.poll(async () => (await table.view()).offer).toMatchObject({ next: true });
  await button(bo, /^Next level/).tap();
  for (const page of [ann, bo])
    await expect(ownRow(page)).toHaveAttribute('data-row', '>>>>>#...<');
  await expect(rowOf(spectator, 'Bo')).toHaveAttribute('data-row', '>>>>>#...<');
});

test('a racer hears how far a rival has come, and who finished', async ({ api, person }) => {
  const table = await api.table({ game: 'frogs', seats: 2 }, ['Ann', 'Bo']);
  await table.view(table.tokens[1]);
  const ann = await person(PHONE);
  await Promise.all([untilStarted(ann), open(ann, table, 0)]);
  for (const move of [...SOLUTION.slice(0, 5), 'restart', ...SOLUTION]) await table.move(1, move);

  await expect(ann.locator('.frogs [aria-live]')).toHaveText(/Bo.? won in \d\d:\d\d\.\d\.$/);
  await expect(ann.getByRole('log').getByRole('paragraph')).toHaveText([
    'Go!',
    'Bo is 25% of the way.',
    'Bo is back at 0%.',
    'Bo is 25% of the way.',
    'Bo is 54% of the way.',
    'Bo is 75% of the way.',
  ]);
});
