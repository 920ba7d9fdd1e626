import { setTimeout as sleep } from 'node:timers/promises';
import { wireTo } from '../../support/wire.ts';
import { startGame } from '../growth/offline.ts';
import { timed } from '../support/figures.ts';
import { CONTROLS, newPhone, PLAYABLE, SLOW_LINE, slowTab } from '../support/phone.ts';
import { GAMES } from '../support/sitting.ts';
import { seatLink } from './links.ts';

const BREAKS_MS = [7000, 11_300, 18_700];

/** The longest wait for a live board after breaks in which all that was sent vanished. */
export async function comingBack({ origin, browser }) {
  const wire = await wireTo(origin);
  wire.delayMs = SLOW_LINE.latency / 2;
  const phone = await newPhone(browser);
  const tab = await slowTab(phone, null);
  await tab.open(wire.origin + (await seatLink(origin, GAMES[0].settings)), PLAYABLE);
  const waits = [];
  for (const breakMs of BREAKS_MS) {
    wire.isSwallowing = true;
    wire.swallow();
    await Promise.all([sleep(breakMs), tab.until(['[role=status]', '^Reconnecting'])]);
    wire.isSwallowing = false;
    waits.push(await timed(() => tab.until(PLAYABLE)));
  }
  await phone.close();
  wire.close();
  return Math.max(...waits);
}

/** Runs in the page: plays a point, and counts the frames until one has its stone. */
async function framesUntilDrawn(point) {
  document.querySelector(`td[aria-label="${point}"]`).click();
  let frames = 0;
  do {
    await new Promise(requestAnimationFrame);
    frames++;
  } while (!document.querySelector(`td[aria-label^="${point}, "]`));
  return frames;
}

/** The most frames that a move takes to show with no network. */
export async function offlineMove({ origin, phone }) {
  await phone.setOffline(true);
  const tab = await slowTab(phone, { ...SLOW_LINE, offline: true });
  await startGame(tab, origin);
  await tab.until(CONTROLS);
  const frames = [];
  for (const point of ['h8', 'h9', 'i8', 'i9']) {
    await tab.until(['td.open']);
    frames.push(await tab.page.evaluate(framesUntilDrawn, point));
  }
  await tab.page.close();
  await phone.setOffline(false);
  return Math.max(...frames);
}
