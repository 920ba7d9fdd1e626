import { expectAccessible } from '../accessibility.ts';
import { button, headline } from '../at-table.ts';
import { expect, PHONE, test } from '../harness.ts';
import { homeAfter, openAs, ownCards, setHidden, yourTables } from '../page/steps.ts';

const GOMOKU = { game: 'gomoku', options: { opening: 'free' } };

test('your tables begin with those that wait for you, and follow the moves unasked', async ({
  person,
  api,
}) => {
  const page = await person(PHONE);
  const waits = await api.table(GOMOKU, ['Me', 'Waits']);
  const thinks = await api.table(GOMOKU, ['Thinks', 'Me']);
  await openAs(page, waits, waits.tokens[0]);
  await openAs(page, thinks, thinks.tokens[1]);
  await page.goto('/');
  await expect(ownCards(page)).toHaveText([
    /Me – Waits.*Your turn/,
    /Thinks – Me.*Waiting for Thinks/,
  ]);
  await expectAccessible(page);

  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const board = ownCards(page).filter({ hasText: 'Thinks' }).locator('.stage');
  const empty = await board.innerHTML();
  await waits.play('h8');
  await thinks.play('h8');
  await expect(ownCards(page)).toHaveText([/Thinks – Me.*Your turn/, /Me – Waits/]);
  expect(await board.innerHTML()).not.toBe(empty);
  expect(requests.filter((url) => url.includes('/api/tables'))).toEqual([]);

  await page.getByRole('link', { name: 'A table is waiting for you' }).click();
  await expect(page).toHaveURL(thinks.url);
  await expect(headline(page)).toContainText('Your turn');
});

test('a list in a background tab lets go of its socket, and catches up', async ({
  person,
  api,
}) => {
  const table = await api.table(GOMOKU, ['Me', 'Bob']);
  const page = await person();
  const opened = page.waitForEvent('websocket', (socket) => socket.url().includes('/players/'));
  await homeAfter(page, [table]);
  await expect(ownCards(page)).toHaveText([/Your turn/]);
  await Promise.all([(await opened).waitForEvent('close'), setHidden(page, true)]);
  await table.play('h8');
  await expect(ownCards(page)).toHaveCount(1);
  await setHidden(page, false);
  await expect(ownCards(page)).toHaveText([/Bob’s turn/]);
});

test('all the seats that a browser held before are carried over', async ({ person, api }) => {
  const tables = [];
  for (let count = 0; count < 37; count++) {
    tables.push(await api.table({ game: 'three-dice', seats: 1 }, [`Me ${count}`]));
  }
  tables.push(await api.table(GOMOKU, ['Oldest', 'Bob']));
  const page = await person();
  await homeAfter(page, tables);
  await expect(page.getByText('Page 1 of 4')).toBeVisible();
  await expect(ownCards(page).first()).toContainText(/Oldest.*Your turn/);
  for (const count of [12, 12, 12, 2]) {
    await expect(ownCards(page)).toHaveCount(count);
    if (count > 2) await button(page, 'Next page').click();
  }
  await expect(ownCards(page).last()).toContainText('Me 0');
});

test('any table can be forgotten, and its host can delete it', async ({ person, api }) => {
  const page = await person();
  const guest = await api.table(GOMOKU, ['Me', 'Bob']);
  const own = await api.table(GOMOKU, ['Me', 'Cyd']);
  await openAs(page, guest, guest.tokens[0]);
  await openAs(page, own, own.tokens[0], own.host);
  await page.goto('/');

  await button(page, /^Remove: .*Bob/).click();
  await expect(button(page, 'Delete it for everyone')).toHaveCount(0);
  await button(page, 'Forget it').click();
  await expect(ownCards(page)).toHaveText([/Cyd/]);
  await page.reload();
  await button(page, /^Remove: .*Cyd/).click();
  await button(page, 'Delete it for everyone').click();
  await expectAccessible(page);
  await button(page, 'Delete the table').click();
  await expect(yourTables(page)).toHaveCount(0);
  expect((await api.call('GET', own.path)).status).toBe(404);

  await openAs(page, guest);
  await expect(headline(page)).toContainText('Your turn');
  await page.goto('/');
  await expect(ownCards(page)).toHaveText([/Bob/]);
});

test('a deletion says that it has failed if the list no longer holds the host’s token', async ({
  person,
  api,
}) => {
  const table = await api.table(GOMOKU, ['Me', 'Bob']);
  const page = await openAs(await person(), table, table.tokens[0], table.host);
  await page.goto('/');
  await button(page, /^Remove: .*Bob/).click();
  await button(page, 'Delete it for everyone').click();
  await page.route(/\/holdings$/, (route) => route.fulfill({ json: { holdings: [] } }));
  await button(page, 'Delete the table').click();
  await expect(page.getByRole('dialog')).toContainText('Only the host can do that.');
  expect((await api.call('GET', table.path)).status).toBe(200);
});

test('the list says when it cannot be reached or is out of date, and recovers', async ({
  person,
  api,
}) => {
  const table = await api.table(GOMOKU, ['Me', 'Bob']);
  const page = await person();
  const line = { isUp: false, socket: null };
  await page.routeWebSocket(/\/api\/players\//, (socket) => {
    line.socket = socket;
    if (line.isUp) socket.connectToServer();
    else socket.close();
  });
  await page.route(/\/api\/players?\//, (route) => (line.isUp ? route.continue() : route.abort()));
  const yours = await homeAfter(page, [table]);
  await expect(yours.getByRole('alert')).toContainText('did not load');
  line.isUp = true;
  await expect(ownCards(page)).toHaveText([/Bob/]);
  await expect(yours.getByRole('alert')).toHaveCount(0);

  line.isUp = false;
  await line.socket.close();
  await expect(yours.getByRole('alert')).toContainText('out of date');
  await expect(ownCards(page)).toHaveCount(1);
});
