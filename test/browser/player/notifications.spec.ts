import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { apiAt } from '../../support/api.ts';
import { serveWithPushTo, startPushService } from '../../support/push-service.ts';
import { talkOver } from '../../support/socket.ts';
import { tournamentAt } from '../../support/tournament.ts';
import { expectAccessible } from '../accessibility.ts';
import { button, headline, seatCard, sitDown } from '../at-table.ts';
import { test as base, expect, PHONE } from '../harness.ts';
import { openAs, setHidden } from '../page/steps.ts';

const GOMOKU = { game: 'gomoku', options: { opening: 'free' } };
const SLOW = { ...GOMOKU, clock: { perMoveMs: 86_400_000 } };

const test = base.extend({
  /** A server whose only way out leads to a stand-in push service. */
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  wired: async ({}, use) => {
    const data = mkdtempSync(join(tmpdir(), 'tableside-'));
    const service = await startPushService();
    const server = await serveWithPushTo(service, data);
    await use({ ...apiAt(server.origin), service, origin: server.origin });
    await server.stop();
    service.stop();
    rmSync(data, { recursive: true, force: true });
  },
});

/** Runs in the page. Chromium would otherwise subscribe with Google. */
function subscribeAs(json) {
  const subscription = {
    endpoint: json.endpoint,
    toJSON: () => json,
    unsubscribe: async () => localStorage.removeItem('subscribed with'),
  };
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.setItem('subscribed with', applicationServerKey);
    return subscription;
  };
  PushManager.prototype.getSubscription = async () =>
    localStorage.getItem('subscribed with') && subscription;
}

/** Takes the page elsewhere, and waits until the table has noticed. */
async function leave(page, table) {
  await page.goto('/icon.svg');
  const socket = new WebSocket(new URL(`/api${table.path}/socket`, page.url()));
  await once(socket, 'open');
  const talk = talkOver(socket);
  await expect.poll(async () => (await talk.hello()).presence.connected).toEqual([]);
  socket.close();
}

/** Hands a decrypted message to the service worker, as the browser's push client does. */
async function deliver(page, message) {
  const devTools = await page.context().newCDPSession(page);
  const update = new Promise((resolve) =>
    devTools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [one] }) => {
      if (one) resolve(one);
    }),
  );
  await devTools.send('ServiceWorker.enable');
  const { registrationId, scopeURL } = await update;
  const push = { origin: new URL(scopeURL).origin, registrationId, data: JSON.stringify(message) };
  await devTools.send('ServiceWorker.deliverPushMessage', push);
}

/** Records what the worker shows and opens, since a headless browser has no screen for either. */
function watchWorker() {
  Object.assign(self, { shown: [], opened: [] });
  self.registration.showNotification = async (title, options) =>
    void self.shown.push({ title, ...options });
  self.clients.openWindow = async (path) => void self.opened.push(path);
  self.tap = (action) => {
    const notification = { ...self.shown.at(-1), close() {} };
    self.dispatchEvent(
      Object.assign(new Event('notificationclick'), { notification, action, waitUntil() {} }),
    );
  };
}

async function phoneAt({ origin, service }, person) {
  const options = { baseURL: origin, serviceWorkers: 'allow', permissions: ['notifications'] };
  const [page, device] = [await person({ ...PHONE, ...options }), service.newDevice()];
  await page.addInitScript(subscribeAs, device.subscription);
  return { page, device };
}

async function acceptOffer(page) {
  await button(page, 'Notify me').click();
  await expect(page.getByText('You will be told when a game needs you')).toBeVisible();
  await expect(button(page, 'Notify me')).toHaveCount(0);
  const [worker] = page.context().serviceWorkers();
  await worker.evaluate(watchWorker);
  const shown = () => worker.evaluate(() => self.shown.map(({ title, body }) => [title, body]));
  return { worker, shown };
}

test('a host who asks is told of their friend and their turn, until they turn it off', async ({
  person,
  wired,
}) => {
  const { page, device } = await phoneAt(wired, person);
  const table = await wired.table(GOMOKU, []);
  const listed = page.waitForResponse('**/api/player/holdings');
  await sitDown(page, `${table.url}#${table.invite}`, 'Ann');
  await listed;
  const { worker, shown } = await acceptOffer(page);

  await leave(page, table);
  await table.sit('Bob');
  await expect.poll(() => device.messages).toHaveLength(1);
  const subscribedWith = await page.evaluate(() => localStorage.getItem('subscribed with'));
  expect(device.attempts[0].sender.key).toBe(subscribedWith);
  await deliver(page, device.messages[0]);
  await expect.poll(shown).toEqual([['Bob has sat down', 'Gomoku · Bob']]);
  await worker.evaluate(() => self.tap(''));
  await expect.poll(() => worker.evaluate(() => self.opened)).toEqual([`/t/${table.id}`]);

  await page.goto(table.url);
  await expect(headline(page)).toContainText('Your turn');
  table.tokens[0] = await page.evaluate(
    (id) => JSON.parse(localStorage.getItem(`tableside.table.${id}`)).tokens[0],
    table.id,
  );
  await table.play('h8', 'h9', 'a1');
  await button(page, 'Table menu').click();
  const subscribed = page.waitForResponse('**/api/player/subscribe');
  await page.getByRole('combobox', { name: 'Language' }).selectOption('zh-Hans');
  await subscribed;
  await leave(page, table);
  await table.play('a3');
  await expect.poll(() => device.messages).toHaveLength(2);
  await deliver(page, device.messages[1]);
  await expect.poll(async () => (await shown())[1]).toEqual(['轮到你了', '五子棋 · Bob']);

  await page.goto('/');
  const unsubscribed = page.waitForResponse('**/api/player/unsubscribe');
  await page.getByRole('checkbox', { name: '通知' }).uncheck();
  await unsubscribed;
  expect(await page.evaluate(() => localStorage.getItem('subscribed with'))).toBeNull();
});

test('an entrant is told that their round starts, and its link seats them', async ({
  person,
  wired,
}) => {
  const { page, device } = await phoneAt(wired, person);
  const event = await tournamentAt(wired, {}, ['Bob']);
  const sockets = [];
  page.on('websocket', (socket) => sockets.push(socket));
  await page.goto(`${event.url}#${event.invite}`);
  await page.getByRole('textbox', { name: 'Your name' }).fill('Ann');
  await page.keyboard.press('Enter');
  const { shown } = await acceptOffer(page);
  // The answer shows that the tournament knows that nobody is looking.
  await Promise.all([
    sockets.at(-1).waitForEvent('framereceived', ({ payload }) => payload.includes('"view"')),
    setHidden(page, true),
  ]);
  await page.goto('/icon.svg');
  await event.command({ type: 'start' });
  await expect.poll(() => device.messages).toHaveLength(1);
  await deliver(page, device.messages[0]);
  await expect.poll(shown).toEqual([['Your round is starting', 'Gomoku · Club night']]);
  await page.goto(device.messages[0].path);
  await expect(seatCard(page, 'Ann')).toContainText('you');
});

/** Each leaves the browser unable to subscribe, so no push service is ever asked. */
const OBSTACLES = {
  'plain http': () => Object.defineProperty(window, 'isSecureContext', { value: false }),
  'Add to Home Screen': () => {
    navigator.standalone = false;
    delete window.PushManager;
  },
  'inside chat apps': () => delete window.PushManager,
  'not given permission': () => {
    Notification.requestPermission = async () => 'denied';
  },
};

test('the offer comes while a slow game waits, and says why it cannot work', async ({
  person,
  api,
}) => {
  for (const [reason, obstacle] of Object.entries(OBSTACLES)) {
    const table = await api.table(SLOW, ['Ann', 'Bob']);
    const page = await person(PHONE);
    await page.addInitScript(obstacle);
    await openAs(page, table, table.tokens[1]);
    await button(page, 'Notify me').click();
    await expect(page.getByRole('dialog')).toContainText(reason);
    if (reason === 'plain http') await expectAccessible(page);
    await page.keyboard.press('Escape');
    await expect(button(page, 'Notify me')).toHaveCount(0);
    await page.close();
  }
});
