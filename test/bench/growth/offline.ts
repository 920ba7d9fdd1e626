import { PLAYABLE, SLOW_LINE, slowTab } from '../support/phone.ts';
import { inPage } from './timings.ts';

const GAMES = ['.tiles button'];

/** Starts a game for two at one device, and resolves to the wait for its board. */
export async function startGame(tab, origin) {
  await tab.open(origin, GAMES);
  await tab.press([...GAMES, '^Gomoku'], ['label', 'This device']);
  await tab.press(['label', 'This device'], ['button', 'Start playing']);
  const navigated = tab.page.waitForURL(/device-/, { waitUntil: 'commit' });
  const startedAt = performance.now();
  await tab.page.evaluate(() => document.querySelector('dialog form').requestSubmit());
  await navigated;
  await tab.until(PLAYABLE);
  return performance.now() - startedAt;
}

/** With no network, and so many games kept on the device. */
export async function offlineWith({ origin, phone }, count) {
  await phone.setOffline(true);
  const quick = await slowTab(phone, null, 1);
  for (let kept = 1; kept < count; kept++) await startGame(quick, origin);
  await quick.page.close();

  const tab = await slowTab(phone, { ...SLOW_LINE, offline: true });
  const waits = { 'Page: home': await inPage(tab, tab.open(origin, GAMES)) };
  waits['Page: start a game'] = await inPage(tab, startGame(tab, origin));
  waits['Page: open it again'] = await inPage(tab, tab.open(tab.page.url(), PLAYABLE));
  await tab.page.close();
  return waits;
}
