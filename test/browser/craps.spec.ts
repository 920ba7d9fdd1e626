import { SHORT_ABSENCE_MS } from '../../core/table/absence.ts';
import { expectAccessible } from './accessibility.ts';
import { button, headline, open, seatCard } from './at-table.ts';
import { boardOf, expectThrowShown, outcomeFor, roll, rollButton } from './dice-table.ts';
import { expect, PHONE, test } from './harness.ts';

const CASINO = { game: 'craps', options: { mode: 'casino' } };

const bet = (page, name) => boardOf(page).getByRole('button', { name: new RegExp(`^${name}, `) });
const betsOf = async (table, seat) => (await table.view()).state.players[seat].bets;

/** Throws through the API until the view passes the test. Nobody has to bet meanwhile. */
async function throwUntil(table, isReached) {
  for (let view = await table.view(); ;) {
    view = await table.move(view.turn[0], view.limitAt ? 'done' : 'roll');
    if (isReached(view)) return view;
  }
}

async function confirmFromMenu(page, name) {
  await button(page, 'Table menu').tap();
  await button(page, name).tap();
  await page.getByRole('dialog', { name: /\?$/ }).getByRole('button', { name }).tap();
}

test('a classic match is played by touch', async ({ api, person }) => {
  const table = await api.table({ game: 'craps', options: { rounds: 1 } }, ['Ann', 'Bo']);
  const ann = await open(await person(PHONE), table, 0);

  let view = await table.view();
  while (!view.result) {
    const [shooter] = view.turn;
    view = shooter === 0 ? await roll(ann, table) : await table.move(1, 'roll');
    const [first, second] = view.match.recent.at(-1).dice;
    const { point } = view.state;
    const verdict = point ? 'Roll again' : view.seats[shooter].score ? 'Win' : 'Lose';
    await expectThrowShown(ann, view);
    await expect(boardOf(ann)).toContainText(`${first + second} · ${verdict}`);
    if (point) await expect(boardOf(ann)).toContainText(`Point ${point}`);
    await expect(ann.getByRole('log').locator('p', { hasText: 'threw' }).last()).toContainText(
      `${first} and ${second}, ${first + second}: ${verdict}.`,
    );
  }
  await expect(headline(ann)).toContainText(outcomeFor(0, view));
});

test('a casino match is played by touch, while a guest comes and goes', async ({ api, person }) => {
  const table = await api.table(CASINO);
  await table.sit('Ann', table.host);
  const ann = await open(await person(PHONE), table, 0);
  await button(ann, 'Start now').tap();

  await test.step('a throw pays what the account says', async () => {
    await bet(ann, 'Field').tap();
    await expect.poll(() => betsOf(table, 0)).toEqual({ field: 10 });
    const view = await roll(ann, table);
    await expectThrowShown(ann, view);
    const net = view.seats[0].score - 1000;
    const account = net > 0 ? `Field won ${net}` : 'Field lost 10';
    await expect(boardOf(ann).getByRole('button', { name: account })).toBeVisible();
    await expect(ann.getByRole('log')).toContainText(account);
  });

  await test.step('one tap repeats the bet, and a second adds nothing', async () => {
    await button(ann, 'Repeat 10').dblclick();
    await expect.poll(() => betsOf(table, 0)).toEqual({ field: 10 });
    await expect(button(ann, 'Repeat')).toBeDisabled();
    await roll(ann, table);
  });

  await test.step('odds go behind a pass bet, which cannot come down', async () => {
    if ((await table.view()).state.point) await throwUntil(table, ({ state }) => !state.point);
    while (!(await table.view()).state.point) {
      await table.move(0, 'bet pass 10');
      await table.move(0, 'roll');
    }
    // An earlier point may still be on the page, and a tap made then would be refused as late.
    const { dice, state } = await table.view();
    await expect(button(ann, new RegExp(`^Fair dice: ${dice.thrown} throw`))).toBeVisible();
    await expect(boardOf(ann)).toContainText(`Point ${state.point}`);
    await expect(bet(ann, 'Pass line').locator('.craps-name')).toHaveCSS('opacity', '1');
    await bet(ann, 'Pass line odds').tap();
    await expect(bet(ann, 'Pass line odds')).toHaveAccessibleName(/house edge 0%, Ann 10/);
    await button(ann, 'Take down').tap();
    await bet(ann, 'Pass line').tap({ force: true });
    await expect(ann.getByRole('alert')).toContainText('cannot be taken down');
    await bet(ann, 'Pass line odds').tap();
    await expect.poll(() => betsOf(table, 0)).toEqual({ pass: 10 });
  });

  const bo = await person(PHONE);
  await test.step('a guest joins, and gets time to bet after the decision', async () => {
    await bo.goto(`/t/${table.id}#${table.invite}`);
    await bo.getByRole('textbox', { name: 'Your name' }).fill('Bo');
    await bo.locator('form').getByRole('button', { name: 'Sit down' }).tap();
    await button(bo, '25 chips').tap();
    await bet(bo, 'Field').tap();
    await expect(bet(ann, 'Field')).toHaveAccessibleName(/5.56%, Bo 25/);

    const { turn, state } = await throwUntil(table, ({ limitAt }) => limitAt);
    const [bettor, shooter] = turn[0] === 0 ? [ann, bo] : [bo, ann];
    await expect(boardOf(shooter).getByRole('timer')).toContainText('to bet');
    await expect(rollButton(shooter)).toBeDisabled();
    await button(bettor, 'Done').tap();
    await expect(rollButton(shooter)).toBeEnabled();
    expect((await table.record()).moves.at(-1)).toEqual(
      expect.objectContaining({ seat: 1 - state.shooter, move: 'done' }),
    );
  });

  await test.step('the guest leaves and comes back to the same stack', async () => {
    const { score } = (await table.view()).seats[1];
    await confirmFromMenu(bo, 'Leave the table');
    await expect(seatCard(ann, 'Bo')).toHaveCount(0);
    await button(bo, 'Sit down').tap();
    await bo.locator('form').getByRole('button', { name: 'Sit down' }).tap();
    await expect(boardOf(bo)).toContainText(`In hand ${score}`);
    await boardOf(ann).getByRole('button', { name: 'Details' }).tap();
    await expect(ann.getByRole('region', { name: 'Chips and payouts' })).toContainText(
      `Bo${score}`,
    );
  });

  await confirmFromMenu(ann, 'End the match');
  await expect(headline(ann)).toContainText('The host ended the match');
  await expect(headline(bo)).toContainText(outcomeFor(1, await table.view()));
});

test('on a phone every bet is a thumb wide and tall, and amounts fit their chips', async ({
  api,
  person,
}) => {
  const table = await api.table({ ...CASINO, seats: 1 }, ['Ann']);
  const hasTravelled = ({ state }) =>
    Object.keys(state.players[0].bets).some((spot) => /^come-\d/.test(spot));
  for (let view = await table.view(); !hasTravelled(view); view = await table.move(0, 'roll')) {
    if (view.state.point) await table.move(0, 'bet come 5');
  }
  await table.move(0, 'bet hard-8 100');
  const ann = await open(await person(PHONE), table, 0);
  await expect(bet(ann, 'Hard 8')).toContainText('100');

  const measures = await ann.locator('.craps-spot, .craps-tool, .craps-pick').evaluateAll((all) =>
    all.map((target) => ({
      side: Math.min(target.offsetWidth, target.offsetHeight),
      print: parseFloat(getComputedStyle(target.querySelector('.craps-name') ?? target).fontSize),
    })),
  );
  expect(measures.filter(({ side, print }) => side < 44 || print < 10.5)).toEqual([]);
  const overflows = await ann
    .locator('.craps-chip')
    .evaluateAll((chips) => chips.filter((chip) => chip.scrollWidth > chip.clientWidth).length);
  expect(overflows).toBe(0);
});

test('each dice game has a felt of its own colour', async ({ api, person }) => {
  const page = await person();
  const colours = new Set();
  for (const game of ['pig', 'craps', 'three-dice']) {
    await open(page, await api.table({ game }, ['Ann', 'Bo']));
    colours.add(await page.locator('.felt').evaluate((at) => getComputedStyle(at).backgroundColor));
  }
  expect(colours.size).toBe(3);
});

test('quick taps all land, but never on the far side of a throw', async ({ api, person }) => {
  const table = await api.table({ ...CASINO, seats: 2 }, ['Ann', 'Bo']);
  await table.move(1, 'done');
  let held = null;
  const bo = await person(PHONE);
  await bo.routeWebSocket(/socket/, (socket) => {
    socket.connectToServer().onMessage((frame) => {
      if (held && frame !== 'pong') held.push(() => socket.send(frame));
      else socket.send(frame);
    });
  });
  await open(bo, table, 1);
  const release = () => {
    for (const send of held) send();
    held = null;
  };

  held = [];
  await button(bo, '5 chips').tap();
  await bet(bo, 'Place 6').tap();
  // Come is closed on a come-out. Its refusal must not cost the bets behind it.
  await bo.keyboard.press('c');
  for (const name of ['Place 6', 'Hard 8']) await bet(bo, name).tap();
  await expect(boardOf(bo)).toContainText('In hand 983');
  release();
  await expect.poll(() => betsOf(table, 1)).toEqual({ 'place-6': 12, 'hard-8': 5 });
  await expect(bo.getByRole('log')).toContainText('Hard 8');

  held = [];
  for (const name of ['Place 5', 'Place 9']) await bet(bo, name).tap();
  await expect.poll(() => betsOf(table, 1)).toHaveProperty('place-5');
  const view = await table.move(0, 'roll');
  await expect.poll(() => held.length).toBeGreaterThanOrEqual(3);
  release();
  await expect(bo.getByRole('alert')).toContainText('moved on');
  await expectThrowShown(bo, view);
  await bo.keyboard.press('f');
  await expect.poll(() => betsOf(table, 1)).toHaveProperty('field');
  expect(await betsOf(table, 1)).not.toHaveProperty('place-9');

  await expectAccessible(bo);
});

test('alone, the felt keeps a tally', async ({ api, person }) => {
  const table = await api.table({ game: 'craps', seats: 1, options: { rounds: 3 } }, ['Ann']);
  const { state } = await throwUntil(table, ({ result }) => result);
  const [{ wins, losses }] = state.players;
  const ann = await open(await person(PHONE), table, 0);
  await expect(boardOf(ann)).toContainText(`Won ${wins} · Lost ${losses}`);
});

test('the felt counts down the first betting time, and the wait of a computer shooter', async ({
  api,
  person,
}) => {
  const table = await api.table({ ...CASINO, seats: 2 });
  await table.bot('pass-line');
  const ann = await person(PHONE);
  await table.sit('Ann');
  await open(ann, table, 1);
  const timer = boardOf(ann).getByRole('timer');
  await expect(timer).toHaveText(/^\d+ s to bet$/);
  expect((await table.view()).dice.thrown).toBe(0);

  await expect(async () => {
    const { state } = await table.view();
    if (state.betting.length) await table.move(1, 'done');
    await expect(boardOf(ann)).toContainText(/Point \d+ · [1-6] s to bet/, { timeout: 1000 });
  }).toPass();
});

test('the felt says that the dice have passed someone who is away', async ({ api, person }) => {
  const table = await api.table({ ...CASINO, seats: 2 }, ['Bo', 'Ann']);
  const ann = await open(await person(PHONE), table, 1);
  await expect(boardOf(ann)).toContainText(/Bo.? is away, so the dice pass to .?Ann/, {
    timeout: SHORT_ABSENCE_MS + 15_000,
  });
  await roll(ann, table);
});
