// Whole visits, by real pages and in real time.
import { createECDH, randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { button, headline, point, sitDown, untilLive } from '../../browser/at-table.ts';
import { apiAt } from '../../support/api.ts';
import { playerAt } from '../../support/player.ts';
import { tournamentAt } from '../../support/tournament.ts';
import { newPhone } from '../support/phone.ts';
import { billOf } from './meter.ts';

const MOVES = 40;
const PACE_MS = 5000;
const READING_MS = 10_000;
const IDLE_MS = 180_000;
const DAY_MS = 86_400_000;

/** The centre first. Then rows 1, 3 and 5 are filled in turn, so nobody gets two in a line. */
const pointAt = (ply) =>
  ply === 0 ? 'h8' : `${'abcdefghijklmn'[ply % 14]}${1 + 2 * Math.floor(ply / 14)}`;

/** A browser that has never been here, on the home page. `sockets` sums how long its sockets are open. */
async function newcomer(browser, origin, sockets) {
  const page = await (await newPhone(browser)).newPage();
  const open = new Map();
  function close(socket) {
    if (open.has(socket)) sockets.openMs += Date.now() - open.get(socket);
    open.delete(socket);
  }
  page.on('websocket', (socket) => open.set(socket.on('close', close), Date.now()));
  page.on('request', (request) => request.isNavigationRequest() && open.keys().forEach(close));
  page.on('close', () => open.keys().forEach(close));
  await page.goto(origin);
  await sleep(READING_MS);
  return page;
}

async function byLink([host, guest], clock) {
  await host.getByRole('button', { name: /^Gomoku Five/ }).click();
  await host.getByRole('combobox', { name: 'Clock' }).selectOption(clock);
  await button(host, 'Create and copy link').click();
  await host.waitForURL(/\/t\/\w+#\w+$/);
  await sleep(READING_MS);
  await sitDown(guest, host.url(), 'Bob');
  return [host, guest];
}

async function byPairing(pages) {
  for (const page of pages) {
    await page.getByRole('button', { name: /Gomoku 3/ }).click();
    await sleep(PACE_MS);
  }
  for (const page of pages) await untilLive(page);
  return (await headline(pages[0]).innerText()).includes('Your turn') ? pages : pages.toReversed();
}

async function play(page, ply) {
  await headline(page).getByText('Your turn').waitFor();
  await point(page, pointAt(ply)).press('Enter');
  await headline(page).getByText('Your turn').waitFor({ state: 'detached' });
}

async function playLive(pages) {
  for (let ply = 0; ply < MOVES; ply++)
    await Promise.all([play(pages[ply % 2], ply), sleep(PACE_MS)]);
}

/** Chromium itself would subscribe with Google. The metered Worker sends nothing out. */
async function subscribe(page) {
  const key = await page.waitForFunction(() =>
    JSON.parse(localStorage['tableside.player-key'] ?? 0),
  );
  const player = playerAt(apiAt(new URL(page.url()).origin), await key.jsonValue());
  await player.post('push-key');
  await player.post('subscribe', {
    endpoint: `https://fcm.googleapis.com/${player.id}`,
    keys: {
      p256dh: createECDH('prime256v1').generateKeys('base64url'),
      auth: randomBytes(16).toString('base64url'),
    },
  });
}

/** Each move is a visit of its own, which a notification brings. */
async function playByPost(pages) {
  const link = pages[0].url();
  for (const page of pages) await subscribe(page).then(() => page.goto('about:blank'));
  for (let ply = 0; ply < MOVES; ply++) {
    const page = pages[ply % 2];
    const visit = page.goto(link).then(() => play(page, ply));
    await Promise.all([visit.then(() => page.goto('about:blank')), sleep(PACE_MS)]);
  }
  for (const page of pages) await page.goto(link);
}

export const VISITS = {
  'Friends, by a link': [(pages) => byLink(pages, { index: 4 }), playLive],
  'Strangers, paired': [byPairing, playLive],
  'A day a move, with notifications': [
    (pages) => byLink(pages, { label: '1 day a move' }),
    playByPost,
  ],
};

/** Two newcomers read the home page, meet, play, and look at the home page again. */
export async function costOfVisit(server, browser, [meet, playOut]) {
  const { origin } = server;
  const sockets = { openMs: 0 };
  const used = await server.during(async () => {
    const pages = await meet(
      await Promise.all([1, 2].map(() => newcomer(browser, origin, sockets))),
    );
    await playOut(pages);
    await button(pages[0], 'Resign').click();
    await pages[0].getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
    await sleep(READING_MS);
    for (const page of pages) await page.goto(origin);
    await sleep(READING_MS);
    for (const page of pages) await page.context().close();
    await sleep(PACE_MS);
  });
  return billOf(used, { socketMs: sockets.openMs });
}

/** The requests that a home page, a TV and a wall would make in a day in which nothing happens. */
export async function idlePages(server, browser) {
  const { origin } = server;
  const api = apiAt(origin);
  const event = await tournamentAt(api, { rounds: 1, showUpMs: 3_600_000 }, ['Ann', 'Bob']);
  await event.command({ type: 'start' });
  const phone = await newPhone(browser);
  for (const url of [origin, `${origin}/tv`, event.url]) await (await phone.newPage()).goto(url);
  await sleep(3 * READING_MS);
  const used = await server.during(() => sleep(IDLE_MS));
  await phone.close();
  return ((used.workerRequests + used.objectRequests + used.frames) * DAY_MS) / IDLE_MS;
}
