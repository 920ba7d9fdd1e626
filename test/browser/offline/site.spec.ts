import { once } from 'node:events';
import { createServer } from 'node:http';
import { apiAt } from '../../support/api.ts';
import { button, expectStone, headline, open, point, untilLive } from '../at-table.ts';
import { expect, PHONE } from '../harness.ts';
import { FIVE_FOR_BLACK, stonesOn } from '../page/steps.ts';
import { CACHING, gameTile, place, startOnDevice, test, untilCached } from './steps.ts';

test('after one visit the site can be installed, and the study board works with no server', async ({
  own,
  phone,
}) => {
  await own.kill();
  await phone.context().setOffline(true);
  const response = await phone.goto('/');
  expect(response.headers()['content-security-policy']).toContain("default-src 'self'");
  const devtools = await phone.context().newCDPSession(phone);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect([errors, JSON.parse(data).display]).toEqual([[], 'standalone']);

  await phone.getByRole('link', { name: /^Study/ }).click();
  await point(phone, 'h8').click();
  await expectStone(phone, 'h8', 'black');
  await expect(async () => {
    await phone.reload();
    await expectStone(phone, 'h8', 'black');
  }).toPass();
});

test("a server's table shows no old board while the server is stopped, and opens once it is back", async ({
  own,
  phone,
}) => {
  const table = await apiAt(own.origin).table({ game: 'gomoku' }, ['Ann', 'Bob']);
  await table.play('h8');
  await open(phone, table, 1);
  await own.kill();
  await phone.reload();
  await expect(phone.getByText('The server cannot be reached')).toBeVisible();
  await expect(stonesOn(phone)).toHaveCount(0);
  await own.restart();
  await expect(headline(phone)).toContainText('Your turn');
  await expectStone(phone, 'h8', 'black');
});

/** A proxy that can pose as the next version, whose files all have new names, or as a dead end. */
async function frontOf(origin) {
  const server = createServer(async ({ url }, response) => {
    if (front.state === 'silent') return;
    const isNew = front.state === 'new';
    if (front.state === 'down') return response.writeHead(502).end();
    if (isNew && /^\/assets\/(?!new\/)/.test(url)) return response.writeHead(404).end();
    const answer = await fetch(origin + url.replace('/new/', '/'));
    const text = await answer.text();
    const renamed = text
      .replaceAll('assets/', 'assets/new/')
      .replaceAll('"revision":"', '"revision":"new');
    response.writeHead(answer.status, { 'content-type': answer.headers.get('content-type') });
    response.end(isNew ? renamed : text);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const front = {
    origin: `http://127.0.0.1:${server.address().port}`,
    state: 'old',
    become(state) {
      front.state = state;
      server.closeAllConnections();
    },
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
  return front;
}

const cachedScripts = (page) =>
  page.evaluate(async () => {
    const [name] = await caches.keys();
    const requests = await (await caches.open(name)).keys();
    return requests.flatMap(({ url }) => /\/assets\/(new\/)?index-.*js/.exec(url)?.[0] ?? []);
  });

test('a new version arrives by itself, and leaves the game that is open alone', async ({
  server,
  person,
}) => {
  using front = await frontOf(server.origin);
  const page = await person({ ...PHONE, baseURL: front.origin, serviceWorkers: 'allow' });
  await untilCached(page);
  // A network that takes requests and answers none.
  front.become('silent');
  await startOnDevice(page, 'Gomoku', 'This device');
  await place(page, ...FIVE_FOR_BLACK.slice(0, -1));

  await page.evaluate(() =>
    navigator.serviceWorker.addEventListener('controllerchange', () => {
      window.hasNewWorker = true;
    }),
  );
  front.become('new');
  const otherTab = await page.context().newPage();
  await otherTab.goto('/');
  await page.waitForFunction(() => window.hasNewWorker, null, CACHING);
  front.become('down');
  await otherTab.close();
  const newTab = await page.context().newPage();
  await newTab.goto('/');
  await expect(gameTile(newTab, 'Gomoku')).toBeVisible();
  await newTab.close();
  expect(await cachedScripts(page)).toHaveLength(2);

  // The review is code that the old page has not loaded yet.
  await place(page, FIVE_FOR_BLACK.at(-1));
  await button(page, 'Review').click();
  await expect(page.getByRole('region', { name: 'Analysis' })).toContainText('SGF');
  expect(await page.evaluate(() => window.hasNewWorker)).toBe(true);

  await page.reload();
  await untilLive(page);
  await expect(stonesOn(page)).toHaveCount(9);
  await expect(page.locator('script[type=module]')).toHaveAttribute('src', /\/new\//);
  await expect(async () => {
    await page.reload();
    expect(await cachedScripts(page)).toEqual([expect.stringContaining('/new/')]);
  }).toPass();
});
