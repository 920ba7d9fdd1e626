import { button, headline, open, point, untilLive } from '../at-table.ts';
import { expect, test } from '../harness.ts';
import { FIVE_FOR_BLACK, stonesOn } from './steps.ts';

const FAILED = 'This did not load';

/** Fails the matching requests until the returned function is called. */
async function cutOff(page, url) {
  await page.route(url, (route) => route.abort());
  return async () => {
    await page.unroute(url);
    await page.evaluate(() => dispatchEvent(new Event('online')));
  };
}

async function finishedTable(api) {
  const table = await api.table({ game: 'gomoku' }, ['Ann', 'Bob']);
  await table.play(...FIVE_FOR_BLACK);
  return table;
}

test('a table dials while its scripts are on their way, and keeps that socket', async ({
  api,
  person,
}) => {
  const table = await api.table({ game: 'gomoku' }, ['Ann', 'Bob']);
  const page = await person();
  const dialled = [];
  page.on('websocket', (socket) => dialled.push(new URL(socket.url()).search));
  await page.route('/assets/*.js', async (route) => {
    await expect.poll(() => dialled).not.toEqual([]);
    await route.continue();
  });
  const visits = { '': '', [`#seat=${table.tokens[0]}`]: '?player', '?again': '?player' };
  for (const [link, query] of Object.entries(visits)) {
    await page.goto('about:blank');
    dialled.length = 0;
    await page.goto(table.url + link);
    await untilLive(page);
    expect(dialled).toEqual([query]);
  }
});

test('a linked move that is slow or fails says so, shows no other, and comes by itself', async ({
  api,
  person,
}) => {
  const table = await finishedTable(api);
  const page = await person();
  const request = Promise.withResolvers();
  await page.route(/\/record/, request.resolve, { times: 1 });
  await page.goto(`${table.url}?match=1&move=2`);
  const board = page.getByRole('region', { name: 'Board' });
  await expect(board.getByText('Loading…')).toBeVisible();

  const held = await request.promise;
  const restore = await cutOff(page, /\/record/);
  await held.abort();
  await expect(board.getByText(FAILED)).toBeVisible();
  await expect(headline(page)).not.toContainText('Move');
  await restore();
  await expect(headline(page)).toContainText('Move 2 of 9');
  await expect(stonesOn(page)).toHaveCount(2);
});

for (const [part, url] of [
  ['record', /\/record/],
  ['script', /\/review-.*\.js/],
]) {
  test(`a review whose ${part} fails says so, and comes once the network is back`, async ({
    api,
    person,
  }) => {
    const table = await finishedTable(api);
    const page = await open(await person(), table);
    const restore = await cutOff(page, url);
    await button(page, 'Review').click();
    const review = page.getByRole('region', { name: 'Analysis' });
    await expect(review).toContainText(FAILED);
    await restore();
    await expect(async () => {
      // A browser that remembers a failed script has reloaded the page by now.
      await button(page, 'Review').click();
      await expect(review).toContainText('SGF', { timeout: 3000 });
    }).toPass();
  });
}

test('if the controls fail to load, a banner stays until they have', async ({ api, person }) => {
  const table = await finishedTable(api);
  const page = await person();
  const restore = await cutOff(page, /controls-.*\.js|icon\.svg/);
  await page.goto(table.url);
  const banner = page.getByText('Part of the page did not load');
  await expect(banner).toBeVisible();
  await restore();
  await untilLive(page);
  await expect(banner).toHaveCount(0);
});

test('a computer player whose engine fails to load says so, and moves once it has', async ({
  api,
  person,
}) => {
  const table = await api.table({ game: 'gomoku' });
  await table.sit('Ann', table.host);
  const ann = await open(await person(), table, 0);
  const restore = await cutOff(ann, /engine\.worker|icon\.svg/);
  await button(ann, 'Add computer').click();
  await button(ann, 'Master').click();
  await point(ann, 'h8').click();
  await expect(ann.getByText('Part of the page did not load')).toBeVisible();
  await restore();
  await expect(stonesOn(ann)).toHaveCount(2);
});
