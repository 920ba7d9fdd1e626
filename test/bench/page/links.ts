import { apiAt } from '../../support/api.ts';
import { wireTo } from '../../support/wire.ts';
import { median } from '../support/figures.ts';
import { CONTROLS, newPhone, PLAYABLE, SLOW_LINE, slowTab, visitOnce } from '../support/phone.ts';
import { GAMES } from '../support/sitting.ts';

const VISITS = 3;
/** So long that all the rest of a visit takes less than one. */
const LONG_ROUND_TRIP_MS = 2000;

/** A new table each time, since the casino's betting time would run out. */
export async function seatLink(origin, settings) {
  // A race would wait for its other player.
  const names = settings.game === 'frogs' ? ['Ann'] : ['Ann', 'Bob'];
  const table = await apiAt(origin).table({ ...settings, seats: names.length }, names);
  const [seat] = (await table.view()).turn;
  return `/t/${table.id}#seat=${table.tokens[seat]}`;
}

async function openSeat(phone, link) {
  const tab = await slowTab(phone);
  const ms = await tab.open(link, PLAYABLE);
  await tab.until(CONTROLS);
  const { pageMs, files } = await tab.page.evaluate(() => ({
    pageMs: performance.getEntriesByType('navigation')[0].responseEnd,
    files: performance.getEntriesByType('resource').map(({ name }) => name),
  }));
  // Not all of a service worker's requests are slowed, which would flatter a later visit.
  if (pageMs < SLOW_LINE.latency) throw new Error('The page did not come over the slow line');
  await tab.page.close();
  return { ms, requests: 1 + new Set(files).size };
}

/** For each game, from a seat's link until it is playable. */
export async function linkToBoard({ origin, browser, phone }) {
  const rows = [];
  for (const { title, settings } of GAMES) {
    const [first, later] = [[], []];
    while (first.length < VISITS) {
      const empty = await newPhone(browser);
      first.push(await openSeat(empty, origin + (await seatLink(origin, settings))));
      await empty.close();
      later.push(await openSeat(phone, origin + (await seatLink(origin, settings))));
    }
    const [firstMs, laterMs] = [first, later].map((visits) => median(visits.map(({ ms }) => ms)));
    rows.push({ title, firstMs, laterMs, requests: median(first.map(({ requests }) => requests)) });
  }
  return rows;
}

/** How many answers a first and a later visit wait for, one after another. Connecting is not counted. */
export async function roundTrips({ origin, browser }) {
  const wire = await wireTo(origin);
  const [empty, returning] = [await newPhone(browser), await newPhone(browser)];
  await visitOnce(returning, wire.origin);
  wire.delayMs = LONG_ROUND_TRIP_MS / 2;
  const counts = [];
  for (const phone of [empty, returning]) {
    const tab = await slowTab(phone, null, 1);
    const link = wire.origin + (await seatLink(origin, GAMES[0].settings));
    counts.push(Math.floor((await tab.open(link, PLAYABLE)) / LONG_ROUND_TRIP_MS));
    await phone.close();
  }
  wire.close();
  return counts;
}
