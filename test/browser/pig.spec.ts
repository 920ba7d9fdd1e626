import { PONG } from '../../core/protocol/messages.ts';
import { expectAccessible } from './accessibility.ts';
import { headline, open, seatCard } from './at-table.ts';
import { expect, PHONE, test } from './harness.ts';

const button = (page, name) => page.getByRole('button', { name });
const moves = async (table) => (await table.record()).moves.map(({ move }) => move);

test('a whole match by touch on a phone, with no made-up odds afterwards', async ({
  api,
  person,
}) => {
  const table = await api.table({ game: 'pig', options: { target: 8 } }, ['Ann', 'Bo']);
  const page = await open(await person(PHONE), table, 0);
  await expect(button(page, /^Roll/)).toBeInViewport({ ratio: 1 });

  // Ann banks her first points and then runs for the line. Bo always passes.
  for (let view = await table.view(); !view.result; view = await table.view()) {
    if (view.turn[0] === 1) await table.move(1, 'hold');
    const banks = view.seats[0].score === 0 && view.state.turn.rolls.length > 0;
    const { ply } = (await table.view()).match;
    await button(page, banks ? /^Hold/ : /^Roll/).tap();
    await expect.poll(async () => (await table.view()).match.ply).toBe(ply + 1);
  }

  await expect(headline(page)).toContainText('You won!');
  const { score } = (await table.view()).seats[0];
  await expect(page.getByRole('list', { name: 'First to 8' })).toContainText(`Ann ${score}`);
  await button(page, /^Review/).tap();
  await expect(page.getByText('this match has no curve')).toBeVisible();
});

test('the computer is named in plain words that fit a phone', async ({ api, person }) => {
  const table = await api.table({ game: 'pig' }, ['Ann']);
  await table.bot('hold-at-20');
  const page = await person(PHONE);
  // The page hears Ann hold and nothing after it, so the computer stays on the move.
  await page.routeWebSocket(/socket/, (socket) => {
    let hasHeld = false;
    socket.connectToServer().onMessage((frame) => {
      if (!hasHeld || frame === PONG) socket.send(frame);
      hasHeld ||= frame.includes('"move":"hold"');
    });
  });
  await open(page, table, 0);
  const card = seatCard(page, 'Hold at 20');
  await expect(card).toContainText('computer');
  expect(await card.locator('bdi').evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0);
  await button(page, /^Hold/).tap();
  await expect(headline(page)).toHaveText('The computer’s turn Hold at 20');
});

test('a held key throws once, and h holds', async ({ api, person }) => {
  const table = await api.table({ game: 'pig' }, ['Ann', 'Bo']);
  const page = await open(await person(), table, 0);
  await expect(button(page, /^Roll/)).toBeEnabled();
  await page.keyboard.down('r');
  await expect(page.getByRole('log')).toContainText('Ann rolled a');
  if ((await table.view()).turn[0] === 1) await table.move(1, 'hold');
  const before = await moves(table);

  await expect(button(page, /^Roll/)).toBeEnabled();
  await page.keyboard.down('r');
  await page.keyboard.press('h');
  await expect(page.getByRole('log')).toContainText('Ann banked');
  expect(await moves(table)).toEqual([...before, 'hold']);
});

test('spectators see exact chances until the host says no, and players only afterwards', async ({
  api,
  person,
}) => {
  const table = await api.table({ game: 'pig' }, ['Ann', 'Bo']);
  const [ann, spectator] = await Promise.all([
    open(await person(), table, 0),
    open(await person(PHONE), table),
  ]);
  const lanes = spectator.getByRole('list', { name: 'First to 100' }).getByRole('listitem');
  await expect(lanes).toContainText(['53.1% to win', '46.9% to win']);
  await button(ann, /^Hold/).click();
  await expect(lanes).toContainText(['46.9% to win', '53.1% to win']);
  await button(spectator, 'Analysis').tap();
  await expect(spectator.getByText('Bo has 53.1% by rolling and 46.9% by holding')).toBeVisible();
  await expect(ann.getByText('%')).toHaveCount(0);

  await table.command(table.host, { type: 'configure', analysis: false });
  await expect(spectator.getByText('%')).toHaveCount(0);

  await table.command(table.tokens[1], { type: 'resign', match: 1 });
  await button(ann, /^Review/).click();
  await expect(ann.getByRole('row', { name: 'Own mistakes' }).getByRole('cell')).toHaveText([
    '−6.1',
    '0.0',
  ]);
  await expect(ann.getByRole('row', { name: 'Luck' }).getByRole('cell')).toHaveText(['0.0', '0.0']);
  await button(ann, /Ann held too soon, at 0.*cost 6.1%/).click();
  await expectAccessible(ann);
});

test('a mistake opens the move that it names, and scrolling over the graph moves nothing', async ({
  api,
  person,
}) => {
  const table = await api.table({ game: 'pig' }, ['Ann', 'Bo']);
  await table.play(...Array(10).fill('hold'));
  await table.command(table.tokens[1], { type: 'resign', match: 1 });
  const page = await open(await person(PHONE), table, 0);
  await button(page, /^Review/)
    .first()
    .tap();
  const graph = page.getByRole('slider', { name: 'Winning chances' });
  await button(page, /Move 4 ·/).tap();
  await expect(graph).toHaveValue('4');
  await expect(headline(page)).toContainText('Move 4 of 10');

  const device = await page.context().newCDPSession(page);
  async function swipe(across, down) {
    await graph.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await graph.boundingBox();
    for (const [step, type] of ['touchStart', 'touchMove', 'touchMove', 'touchEnd'].entries()) {
      const finger = {
        x: x + width * (0.7 + (across * step) / 2),
        y: y + height / 2 + (down * step) / 2,
      };
      await device.send('Input.dispatchTouchEvent', {
        type,
        touchPoints: step < 3 ? [finger] : [],
      });
    }
  }
  await swipe(-0.5, 0);
  await expect(graph).toHaveValue('2');
  await swipe(0, -60);
  await expect(graph).toHaveValue('2');
});
