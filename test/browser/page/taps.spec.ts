import { button, headline, open, point, settled } from '../at-table.ts';
import { expect, PHONE, test } from '../harness.ts';
import { answer, FIVE_FOR_BLACK, offer, openAs } from './steps.ts';

const NAMES = ['Ann', 'Bob'];

async function centreOf(control) {
  const { x, y, width, height } = await control.boundingBox();
  return [x + width / 2, y + height / 2];
}

/**
 * A phone whose timers move only when the test says, so that "just after" holds on a slow machine.
 * `pressed` lists the controls that took a tap.
 */
async function phone(person) {
  const page = await person(PHONE);
  await page.addInitScript(() => {
    const { setTimeout } = window;
    window.held = null;
    window.setTimeout = (run, ms, ...values) =>
      setTimeout(() => (window.held && ms === 500 ? window.held.push(run) : run(...values)), ms);
    window.pressed = [];
    document.addEventListener(
      'click',
      ({ target }) => {
        const control = target.closest('button, a, td');
        if (control) window.pressed.push(control);
      },
      true,
    );
  });
  return page;
}

/** Runs `steps` as if within half a second, and gives the names of the controls that took a tap. */
async function inAnInstant(page, steps) {
  await settled(page);
  await page.evaluate(() => Object.assign(window, { held: [], pressed: [] }) && null);
  await steps();
  return page.evaluate(() => {
    for (const run of window.held) run();
    window.held = null;
    return [...new Set(window.pressed)].map((control) => control.ariaLabel ?? control.textContent);
  });
}

test('a tap meant for Take back, or for another offer, does not accept a draw', async ({
  api,
  person,
}) => {
  const table = await api.table({ game: 'gomoku' }, NAMES);
  await table.play('h8', 'h9');
  const ann = await open(await phone(person), table, 0);
  const takeBack = await centreOf(button(ann, 'Take back a move'));
  await inAnInstant(ann, async () => {
    await offer(table, 1, 'draw');
    await expect(button(ann, 'Accept')).toBeVisible();
    await ann.touchscreen.tap(...takeBack);
  });
  expect((await table.view()).result).toBeNull();
  await answer(table, 1, 'decline');

  await expect(button(ann, 'Accept')).toHaveCount(0);
  await offer(table, 1, 'takeback');
  const accept = await centreOf(button(ann, 'Accept'));
  await button(ann, 'Accept').focus();
  const pressed = await inAnInstant(ann, async () => {
    await answer(table, 1, 'decline');
    await offer(table, 1, 'draw');
    await expect(ann.getByText('A draw?')).toBeVisible();
    await ann.touchscreen.tap(...accept);
    await button(ann, 'Accept').press('Enter');
  });
  expect(pressed).toEqual([]);
  expect((await table.view()).result).toBeNull();
});

test('a double tap on "Back to the end" offers no rematch', async ({ api, person }) => {
  const table = await api.table({ game: 'gomoku' }, NAMES);
  await table.play(...FIVE_FOR_BLACK);
  const ann = await open(await phone(person), table, 0);
  await ann.keyboard.press('ArrowLeft');
  const back = await centreOf(button(ann, 'Back to the end'));
  const pressed = await inAnInstant(ann, async () => {
    await ann.touchscreen.tap(...back);
    await expect(button(ann, 'See review')).toBeVisible();
    await ann.touchscreen.tap(...back);
  });
  expect(pressed).toEqual(['Back to the end']);
});

test('fast play is not held up: a stone is confirmed at once', async ({ api, person }) => {
  const table = await api.table({ game: 'gomoku' }, NAMES);
  const ann = await open(await phone(person), table, 0);
  await inAnInstant(ann, async () => {
    await point(ann, 'h8').tap();
    await button(ann, 'Place on h8').tap();
    await expect(headline(ann)).toContainText('Bob');
  });
});

const TABLES = {
  renju: [{ game: 'gomoku', options: { rule: 'renju' } }, ['h8', 'h9']],
  swap2: [{ game: 'gomoku', options: { opening: 'swap2' } }, ['h8', 'c3', 'j9']],
  pig: [{ game: 'pig' }, ['hold']],
  'three dice': [{ game: 'three-dice' }, ['roll']],
  craps: [{ game: 'craps', seats: 2 }, []],
  casino: [{ game: 'craps', options: { mode: 'casino' }, seats: 2 }, []],
  frogs: [{ game: 'frogs', seats: 2 }, []],
};

const buttonsOn = (page) => page.locator('.table button:visible:not(:disabled, [data-spot])');

for (const [name, [settings, moves]] of Object.entries(TABLES)) {
  test(`${name}: a double tap on any button presses no other`, async ({ api, person }) => {
    const page = await phone(person);
    for (let index = 0, count = 1; index < count; index++) {
      const table = await api.table(settings, NAMES);
      await table.play(...moves);
      // On one device every turn is ours, so the second tap always has something to hit.
      await openAs(page, table, ...table.tokens);
      count = await buttonsOn(page).count();
      const centre = await centreOf(buttonsOn(page).nth(index));
      const { ply } = (await table.view()).match;
      const pressed = await inAnInstant(page, async () => {
        await page.touchscreen.tap(...centre);
        await table.view();
        await page.touchscreen.tap(...centre);
      });
      expect(pressed.length, `${pressed}`).toBeLessThanOrEqual(1);
      // The same button must not act for the next player either.
      const made = (await table.record()).moves.slice(ply).map(({ seat, move }) => seat + move);
      expect(new Set(made).size, `${made}`).toBeLessThanOrEqual(1);
    }
  });

  test(`${name}: a tap just as the opponent acts presses what was there, or nothing`, async ({
    api,
    person,
  }) => {
    const page = await phone(person);
    const acts = [
      (table) => offer(table, 1, 'draw'),
      (table) => table.command(table.tokens[1], { type: 'leave', match: 1 }),
    ];
    // A casino has no draws.
    for (const act of name === 'casino' ? acts.slice(1) : acts) {
      const table = await api.table(settings, NAMES);
      await table.play(...moves);
      await open(page, table, 0);
      await buttonsOn(page).evaluateAll((buttons) => {
        window.aims = buttons.map((control) => [control, control.getBoundingClientRect()]);
      });
      await inAnInstant(page, async () => {
        await act(table);
        await expect(page.getByRole('log')).toContainText(/Bob (offers|left|is out)/);
        const intruders = await page.evaluate(() =>
          window.aims.flatMap(([aimedAt, { x, y, width, height }]) => {
            const hit = document.elementFromPoint(x + width / 2, y + height / 2)?.closest('button');
            return hit && hit !== aimedAt ? [`${hit.outerHTML} for ${aimedAt.outerHTML}`] : [];
          }),
        );
        expect(intruders).toEqual([]);
      });
    }
  });
}
