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

  await button(page, 'Next level').tap();
  await expect(ownRow(page)).toHaveAttribute('data-row', '>>>>>#...<');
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

test('in a race everyone sees every row, there are no hints, and the first to finish wins', async ({
  api,
  person,
}) => {
  const table = await api.table({ game: 'frogs', seats: 2 }, ['Ann', 'Bo']);
  const [ann, spectator] = await Promise.all([seated(person, table, PHONE), person()]);
  await open(spectator, table);
  await expect(button(ann, 'Hint')).toHaveCount(0);

  await Promise.all([stone(ann, 3).tap(), table.move(1, '5')]);
  await expect(rowOf(ann, 'Bo')).toHaveAttribute('data-row', '>>><.<<');
  await expect(rowOf(spectator, 'Bo')).toHaveAttribute('data-row', '>>><.<<');
  await expect(rowOf(spectator, 'Ann')).toHaveAttribute('data-row', '>>.><<<');

  for (const number of SOLUTION.slice(1)) await stone(ann, number).tap();
  await expect(headline(ann)).toContainText('You won!');
  await expect(headline(spectator)).toContainText('Ann won');
  await expect(spectator.getByText('Winner! 15 moves')).toBeVisible();
});

test('a racer hears how far a rival has come, and who finished', async ({ api, person }) => {
  const table = await api.table({ game: 'frogs', seats: 2 }, ['Ann', 'Bo']);
  const ann = await seated(person, table, PHONE);
  for (const move of [...SOLUTION.slice(0, 5), 'restart', ...SOLUTION]) await table.move(1, move);

  await expect(ann.locator('.frogs [aria-live]')).toHaveText(/Bo.? solved it in \d\d:\d\d\.\d\.$/);
  await expect(ann.getByRole('log').getByRole('paragraph')).toHaveText([
    'Bo is 25% of the way.',
    'Bo is back at 0%.',
    'Bo is 25% of the way.',
    'Bo is 54% of the way.',
    'Bo is 75% of the way.',
  ]);
});
