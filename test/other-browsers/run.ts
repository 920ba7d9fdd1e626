// Plays a match of each game in WebKit and in Firefox. `FIREFOX` may name another build of that.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { apiAt } from '../support/api.ts';
import { startServer } from '../support/server.ts';
import { BROWSERS } from './browsers.ts';
import { openPage } from './page.ts';
import { countPips } from './pips.ts';
import { eventually } from './processes.ts';

/** A control that has just appeared ignores a click, so each is repeated after this long. */
const CLICK_AGAIN_MS = 700;

const ROLL = ['button', /^Roll/];
const rolls = { theirs: () => 'roll', mine: () => ROLL };

/** `theirs` gives the move of an opponent who plays by HTTP, and `mine` what the browser clicks. */
const GAMES = {
  gomoku: {
    settings: { options: { opening: 'free' }, seats: 2 },
    theirs: ({ match }) => `${'acegi'[match.ply >> 1]}1`,
    mine: ({ match }) => ['gridcell', new RegExp(`^${'fghij'[match.ply >> 1]}8(,|$)`)],
  },
  pig: {
    settings: { options: { target: 20 }, seats: 2 },
    theirs: ({ state }) => (state.turn.rolls.length > 0 ? 'hold' : 'roll'),
    mine: ({ state }) => (state.turn.rolls.length > 2 ? ['button', /^Hold/] : ROLL),
  },
  craps: { settings: { options: { rounds: 2 }, seats: 2 }, ...rolls },
  'three-dice': { settings: { options: { rounds: 3 }, seats: 2 }, ...rolls },
  frogs: {
    settings: { seats: 1 },
    mine: ({ match }) => ['button', new RegExp(`^Stone ${'356421357642354'[match.ply]}\\b`)],
  },
};

async function clickUntil(page, target, hasWorked) {
  await eventually(async () => {
    if (await hasWorked()) return;
    await page.click(...target);
    for (let waitedMs = 0; waitedMs < CLICK_AGAIN_MS && !(await hasWorked()); waitedMs += 50) {
      await sleep(50);
    }
    assert(await hasWorked(), `A click on ${target.join(' ')} did nothing`);
  });
}

/** Counts the pips of the biggest dice on the display itself, whatever the markup says of them. */
async function expectLastThrowDrawn(page, table) {
  const { match, result } = await table.view();
  const thrown = match.recent.at(-1).dice;
  if (!thrown || result) return false;
  const dice = await page.find('img', /^[1-6]$/);
  const widest = Math.max(...dice.map(({ width }) => width));
  const colourAt = page.capture();
  const big = dice.filter(({ width }) => width > 0.9 * widest);
  assert.deepEqual(
    big.map((box) => countPips(colourAt, box)),
    thrown,
  );
  return true;
}

async function playMatch(page, api, game) {
  const { settings, theirs, mine } = GAMES[game];
  const table = await api.table({ game, ...settings }, theirs ? ['Ann'] : []);
  const seat = settings.seats - 1;
  await page.goto(`${table.url}#${table.invite}`);
  await clickUntil(page, ['button', /^Sit down$/], async () => (await table.view()).match);

  let throwsSeen = 0;
  for (let view = await table.view(); !view.result; view = await table.view()) {
    const { ply } = view.match;
    if (view.turn.includes(seat)) {
      await clickUntil(page, mine(view), async () => (await table.view()).match.ply > ply);
    } else {
      await table.move(0, theirs(view));
    }
    if (await eventually(() => expectLastThrowDrawn(page, table))) throwsSeen++;
  }

  const { dice } = await table.view();
  await page.expect('button', /^(Rematch|Play again)/);
  if (dice) {
    assert(throwsSeen > 0, 'No throw was looked at');
    const shield = ['button', new RegExp(`^Fair dice: ${dice.thrown} throws checked`)];
    await clickUntil(page, shield, async () => (await page.find('dialog', /found nothing/))[0]);
  }
  assert.equal(await page.errors(), '');
}

for (const [name, launch] of Object.entries(BROWSERS)) {
  test(name, { timeout: 15 * 60_000 }, async (context) => {
    const cleanup = new AsyncDisposableStack();
    context.after(() => cleanup.disposeAsync());
    // The browser, its display and the server are out of reach of a signal to this process.
    for (const signal of ['SIGINT', 'SIGTERM']) {
      const stop = () => cleanup.disposeAsync().finally(() => process.exit(1));
      process.once(signal, stop);
      cleanup.defer(() => process.off(signal, stop));
    }
    const server = await startServer();
    cleanup.defer(server.stop);
    const page = await openPage(launch, cleanup);
    for (const game of Object.keys(GAMES)) {
      await context.test(game, () => playMatch(page, apiAt(server.origin), game));
    }
  });
}
