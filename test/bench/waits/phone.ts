import { chromium } from '@playwright/test';
import { apiAt } from '../../support/api.ts';
import { median, now } from '../support/figures.ts';
import { GAMES } from '../support/sitting.ts';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
/** A slow 4G line: 150 ms a round trip, 1.6 Mbit/s down and 750 kbit/s up. */
const LINE = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};
const CPU_SLOWDOWN = 4;

const VISITS = 3;

const isDrawn = () => document.querySelector('[aria-label="Board"] :is(button, svg)');
const isPlayable = () =>
  /^Your (turn|move)/.test(document.querySelector('[role="status"]')?.textContent);
const showsGames = () => document.querySelector('.tiles button');

/** A new tab on the slow phone. Its service worker is asleep, as it is between real visits. */
async function slowTab(context, line = LINE) {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send('ServiceWorker.enable');
  await devtools.send('ServiceWorker.stopAllWorkers');
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', line);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  return page;
}

/** Opens a link, and resolves to how long each of the conditions took to come true. */
async function timeVisit(page, link, ...conditions) {
  const startedAt = now();
  await page.goto(link, { waitUntil: 'commit' });
  return Promise.all(
    conditions.map(async (isMet) => {
      await page.waitForFunction(isMet);
      return now() - startedAt;
    }),
  );
}

async function openSeat(context, link) {
  const page = await slowTab(context);
  const [boardMs, playableMs] = await timeVisit(page, link, isDrawn, isPlayable);
  // Not all of a service worker's requests are slowed, which would flatter a later visit.
  const pageMs = await page.evaluate(
    () => performance.getEntriesByType('navigation')[0].responseEnd,
  );
  if (pageMs < LINE.latency) throw new Error('The page did not come over the slow line');
  await page.close();
  return { boardMs, playableMs };
}

async function linkToBoard(browser, returning, origin) {
  const rows = [];
  for (const { title, settings } of GAMES) {
    // A race would wait for its other player.
    const names = settings.game === 'frogs' ? ['Ann'] : ['Ann', 'Bob'];
    // A new table each time, since the casino's betting time would run out.
    async function newLink() {
      const table = await apiAt(origin).table({ ...settings, seats: names.length }, names);
      return `${table.url}#seat=${table.tokens[0]}`;
    }
    const [first, later] = [[], []];
    while (first.length < VISITS) {
      const empty = await browser.newContext(PHONE);
      first.push(await openSeat(empty, await newLink()));
      await empty.close();
      later.push(await openSeat(returning, await newLink()));
    }
    const [firstMs, laterMs] = [first, later].map((visits) =>
      median(visits.map(({ playableMs }) => playableMs)),
    );
    rows.push({
      Game: title,
      'Board drawn': median(first.map(({ boardMs }) => boardMs)),
      Playable: firstMs,
      'Playable, later visit': laterMs,
      'Later / first': laterMs / firstMs,
    });
  }
  return rows;
}

/** From the next click until the status line changes, which it does once the move is stored. */
function timeNextMove() {
  window.nextMove = new Promise((resolve) => {
    const watch = ({ timeStamp }) =>
      new MutationObserver(() => resolve(performance.now() - timeStamp)).observe(
        document.querySelector('[role="status"]'),
        { subtree: true, childList: true, characterData: true },
      );
    addEventListener('click', watch, { once: true, capture: true });
  });
}

async function withNoNetwork(context, origin) {
  await context.setOffline(true);
  const [home, started, resumed, moved] = [[], [], [], []];
  while (home.length < VISITS) {
    const page = await slowTab(context, { ...LINE, offline: true });
    home.push(...(await timeVisit(page, origin, showsGames)));
    await page.getByRole('button', { name: /^Gomoku Five/ }).click();
    await page.getByRole('radio', { name: 'This device' }).check();
    await page.getByRole('button', { name: 'Start playing' }).click();
    const startedAt = now();
    await page.waitForFunction(isPlayable);
    started.push(now() - startedAt);
    await page.getByRole('button', { name: 'Table menu' }).waitFor();
    for (const name of ['h8', 'h9', 'i8']) {
      await page.evaluate(timeNextMove);
      await page.locator(`td[aria-label="${name}"]`).click();
      moved.push(await page.evaluate(() => window.nextMove));
    }
    const link = page.url();
    await page.close();
    const next = await slowTab(context, { ...LINE, offline: true });
    resumed.push(...(await timeVisit(next, link, isPlayable)));
    await next.close();
  }
  const waits = {
    'Open the home page': home,
    'Start a game of Gomoku': started,
    'Open it again': resumed,
    'A move, until it is stored and the turn has passed': moved,
  };
  return Object.entries(waits).map(([Wait, samples]) => ({ Wait, Time: median(samples) }));
}

export async function onSlowPhone(origin) {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ['--disable-background-networking', '--disable-component-update', '--disable-quic'],
  });
  const returning = await browser.newContext(PHONE);
  const page = await returning.newPage();
  await page.goto(origin);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.goto('about:blank');
  const links = await linkToBoard(browser, returning, origin);
  const offline = await withNoNetwork(returning, origin);
  await browser.close();
  return { links, offline };
}
