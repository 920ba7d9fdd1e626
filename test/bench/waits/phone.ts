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

/** Opens a seat's link with an empty cache, and waits for the board and then for its socket. */
async function openLink(browser, link) {
  const context = await browser.newContext(PHONE);
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', LINE);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });

  const startedAt = now();
  await page.goto(link, { waitUntil: 'commit' });
  const until = async (isShown) => {
    await page.waitForFunction(isShown);
    return now() - startedAt;
  };
  const [boardMs, playableMs] = await Promise.all([
    until(() => document.querySelector('[aria-label="Board"] :is(button, svg)')),
    until(() => /^Your (turn|move)/.test(document.querySelector('[role="status"]')?.textContent)),
  ]);
  await context.close();
  return { boardMs, playableMs };
}

export async function linkToBoard(origin) {
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ['--disable-background-networking', '--disable-component-update', '--disable-quic'],
  });
  const rows = [];
  for (const { title, settings } of GAMES) {
    // A race would wait for its other player.
    const names = settings.game === 'frogs' ? ['Ann'] : ['Ann', 'Bob'];
    const table = await apiAt(origin).table({ ...settings, seats: names.length }, names);
    const link = `${table.url}#seat=${table.tokens[0]}`;
    const loads = [];
    while (loads.length < 3) loads.push(await openLink(browser, link));
    rows.push({
      Game: title,
      'Board drawn': median(loads.map(({ boardMs }) => boardMs)),
      Playable: median(loads.map(({ playableMs }) => playableMs)),
    });
  }
  await browser.close();
  return rows;
}
