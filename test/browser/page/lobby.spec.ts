import { apiAt } from '../../support/api.ts';
import { startServer } from '../../support/server.ts';
import { button, headline, seatCard } from '../at-table.ts';
import { test as base, expect, PHONE } from '../harness.ts';
import { agree, FIVE_FOR_BLACK, openAs } from './steps.ts';

const CLOCK = { initialMs: 600_000, incrementMs: 0 };

/** Each test has a server of its own, whose lobby no other has filled. */
const test = base.extend({
  site: async ({ person }, use) => {
    const server = await startServer();
    const api = apiAt(server.origin);
    await use({
      server,
      listed: (names, settings) => api.table({ game: 'gomoku', listed: true, ...settings }, names),
      async visit(path, options) {
        const page = await person({ baseURL: server.origin, ...options });
        if (path) await page.goto(path);
        return page;
      },
    });
    await server.stop();
  },
});

const region = (page, name) => page.getByRole('region', { name });

test('the home page shows live boards without scrolling, and is pushed every change', async ({
  site,
}) => {
  const live = await site.listed(['Ann', 'spam.com'], { clock: CLOCK });
  const home = await site.visit('/', PHONE);
  const board = region(home, 'Live now').getByRole('listitem').first();
  await expect(board).toContainText(/Ann.*\w+ \d\d/);
  await expect(board).toBeInViewport({ ratio: 1 });
  await expect(button(home, /^Frogs/)).toBeInViewport({ ratio: 1 });
  await home.setViewportSize({ width: 1280, height: 720 });
  await expect(board).toBeInViewport({ ratio: 1 });

  const requests = [];
  home.on('request', (request) => request.url().includes('/api/') && requests.push(request.url()));
  await live.play('h8');
  await expect(board.locator('.to-move')).not.toContainText('Ann');
  await site.listed(['Lonely'], { game: 'pig' });
  await expect(region(home, 'Open tables')).toContainText('Lonely');
  await expect(home.getByText('spam')).toHaveCount(0);
  expect(requests).toEqual([]);

  await home.getByRole('link', { name: /Lonely/ }).click();
  await button(home, 'Sit down').click();
  await expect(seatCard(home, 'you').first()).toBeVisible();
});

test('every open table can be reached, by pages and by game', async ({ site }) => {
  await site.listed(['Oldest'], { game: 'pig' });
  await Promise.all(Array.from({ length: 25 }, (_, count) => site.listed([`Host ${count}`])));
  const page = await site.visit('/');
  await page.getByRole('link', { name: 'See all 26' }).click();
  await expect(page.getByRole('listitem')).toHaveCount(24);
  await button(page, 'Next').click();
  await expect(page.getByRole('listitem')).toHaveText([/Host/, /Oldest/]);
  await page.reload();
  await expect(page.getByText('Page 2 of 2')).toBeVisible();
  await page.getByLabel('Games').selectOption('pig');
  await expect(page.getByRole('listitem')).toHaveText([/Oldest/]);
});

test('TV follows the watched match, counts no viewer, and leaves what is unlisted or deleted', async ({
  site,
}) => {
  const quiet = await site.listed(['Cy', 'Di']);
  const watched = await site.listed(['Ann', 'Bob'], { clock: CLOCK });
  const tv = await site.visit('/tv', { viewport: { width: 1920, height: 1080 } });
  await openAs(await site.visit(), watched);
  await expect(tv.getByText('1 watching')).toHaveCount(1);
  for (const part of [tv.getByText('Bob', { exact: true }), tv.getByRole('timer').first()]) {
    const size = await part.evaluate((one) => getComputedStyle(one).fontSize);
    expect(Number.parseFloat(size)).toBeGreaterThan(60);
  }

  await watched.play(...FIVE_FOR_BLACK);
  await expect(headline(tv)).toContainText('Ann won');
  await watched.command(watched.host, { type: 'configure', listed: false });
  await agree(watched, 'rematch');
  await expect(tv.getByRole('link', { name: 'Open this table' })).toHaveAttribute(
    'href',
    `/t/${quiet.id}`,
  );
  await quiet.command(quiet.host, { type: 'delete' });
  await expect(tv.getByText('Nothing is on just now')).toBeVisible();
});

test('while the server is down the lobby says so, and afterwards it goes on', async ({ site }) => {
  const host = await site.visit();
  const table = await site.listed(['Ann']);
  await openAs(host, table, table.host, table.tokens[0]);
  const open = region(await site.visit('/'), 'Open tables');
  await expect(open).toContainText('Ann');
  await site.server.kill();
  await expect(open).toContainText('out of reach');
  await site.server.restart();
  await expect(open).not.toContainText('out of reach');
  await expect(open).toContainText('Ann');
  await host.close();
  await expect(open).toContainText('Nobody is waiting');
});
