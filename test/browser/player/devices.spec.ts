import { playerAt } from '../../support/player.ts';
import { tournamentAt } from '../../support/tournament.ts';
import { expectAccessible } from '../accessibility.ts';
import { button, headline, seatCard, sitDown } from '../at-table.ts';
import { expect, PHONE, test } from '../harness.ts';
import { homeAfter, openAs, ownCards, typeMove } from '../page/steps.ts';

const GOMOKU = { game: 'gomoku', options: { opening: 'free' } };
const storedIn = (page, name) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key)), `tableside.${name}`);

async function untilCookie(page) {
  await expect.poll(async () => (await page.context().cookies()).length).toBe(2);
}

async function privateLink(page) {
  await button(page, 'Other devices').click();
  return page.getByRole('textbox', { name: 'Private link to all your games' }).inputValue();
}

test('one link joins two devices, and each gets the tables of the other', async ({
  person,
  api,
}) => {
  const [phone, laptop] = [await person(PHONE), await person()];
  const [onPhone, onLaptop] = [
    await api.table(GOMOKU, ['Me', 'Bob']),
    await api.table(GOMOKU, ['Me', 'Cyd']),
  ];
  await homeAfter(phone, [onPhone]);
  await homeAfter(laptop, [onLaptop]);
  for (const page of [phone, laptop]) await expect(ownCards(page)).toHaveCount(1);
  const formerList = playerAt(api, await storedIn(laptop, 'player-key'));
  const link = await privateLink(phone);
  await expect(phone.getByRole('dialog')).toContainText('Whoever has it can play');
  await button(phone, 'QR code').click();
  await expect(phone.getByRole('img', { name: 'QR code' })).toBeVisible();
  await expectAccessible(phone);

  await laptop.goto(link.slice(0, -5));
  await expect(laptop.getByRole('dialog')).toContainText('This link is incomplete');
  await laptop.goto(`${link}).`);
  await expect(laptop.getByRole('dialog')).toContainText('seats that this browser already holds');
  expect(laptop.url()).not.toContain('#');
  await button(laptop, 'Bring them here').click();
  for (const page of [phone, laptop]) await expect(ownCards(page)).toHaveCount(2);
  expect(await formerList.holdings()).toEqual([]);
  expect(await storedIn(laptop, 'nonce-key')).toBe(await storedIn(phone, 'nonce-key'));

  await ownCards(laptop).filter({ hasText: 'Bob' }).getByRole('link').click();
  await expect(headline(laptop)).toContainText('Your turn');
  await phone.goto(onLaptop.url);
  await expect(headline(phone)).toContainText('Your turn');

  // A table that the phone has never heard of, opened as a notification would.
  const later = await api.table(GOMOKU, []);
  await sitDown(laptop, `${later.url}#${later.invite}`, 'Me');
  const list = playerAt(api, await storedIn(laptop, 'player-key'));
  await expect.poll(list.holdings).toHaveLength(3);
  await phone.goto(later.url);
  await expect(seatCard(phone, 'Me')).toContainText('you');
});

test('a tournament comes along too, and its organiser can delete it from the list', async ({
  person,
  api,
}) => {
  const event = await tournamentAt(api, {}, ['Ann']);
  const [phone, laptop] = [await person(PHONE), await person()];
  await phone.goto(`${event.url}#seat=${event.tokens[0]}.${event.organiser}`);
  await expect(phone.getByRole('heading', { name: /Ann/ })).toBeVisible();
  await phone.goto('/');
  await expect(ownCards(phone)).toHaveText([/Club night.*Not started/]);
  await laptop.goto(await privateLink(phone));
  await button(laptop, 'Bring them here').click();
  await ownCards(laptop).getByRole('link').click();
  await expect(laptop.getByRole('heading', { name: /Ann/ })).toBeVisible();

  await laptop.goto('/');
  for (const name of [/^Remove: Club/, 'Delete it for everyone', 'Delete the tournament']) {
    await button(laptop, name).click();
  }
  await expect(ownCards(phone)).toHaveCount(0);
  expect((await api.call('GET', event.path)).status).toBe(404);
});

test('seats survive the loss of all that scripts have stored', async ({ person, api }) => {
  const table = await api.table(GOMOKU, ['Me', 'Bob']);
  const page = await openAs(await person(), table, table.tokens[0]);
  const sent = [];
  page.on('request', (request) =>
    sent.push(JSON.stringify([request.headers(), request.postData()])),
  );
  await untilCookie(page);
  expect(sent.join()).not.toContain(await storedIn(page, 'nonce-key'));
  await page.goto('/icon.svg');
  await page.evaluate(() => localStorage.clear());

  await page.goto(table.url);
  await expect(headline(page)).toContainText('Your turn');
  await typeMove(page, 'h8');
  await page.goto('/');
  await expect(ownCards(page)).toHaveText([/Bob’s turn/]);
});

test("seats reach an iPhone's home-screen app, which shares no storage with Safari", async ({
  person,
  api,
}) => {
  async function iPhone(standalone) {
    const page = await person(PHONE);
    await page.addInitScript(
      (value) => Object.assign(navigator, { standalone: value }),
      standalone,
    );
    return page;
  }
  const table = await api.table(GOMOKU, ['Me', 'Bob']);
  const safari = await openAs(await iPhone(false), table, table.tokens[0]);
  await untilCookie(safari);
  await expect(safari.locator('link[rel=manifest]')).toHaveAttribute('href', /^data:/);
  const devTools = await safari.context().newCDPSession(safari);
  const { manifest, errors } = await devTools.send('Page.getAppManifest');
  expect(errors).toEqual([]);

  const app = await iPhone(true);
  await app.goto(manifest.startUrl);
  await expect(ownCards(app)).toHaveText([/Bob/]);
  expect(app.url()).not.toContain('#');

  // In a tab it could be a stranger's link, and would make this browser's games theirs.
  const tab = await person();
  await tab.goto(manifest.startUrl);
  await expect.poll(() => storedIn(tab, 'player-cookie')).not.toBeNull();
  expect(await storedIn(tab, 'player-key')).toBeNull();
});

test('a player in a second browser is told how to get their seat', async ({ person, api }) => {
  const table = await api.table(GOMOKU, []);
  const [inChatApp, second] = [await person(), await person(PHONE)];
  await sitDown(inChatApp, `${table.url}#${table.invite}`, 'Me');
  await second.goto(`${table.url}#${table.invite}`);
  await expect(button(second, 'Already playing here?')).toBeVisible();
  await table.sit('Bob');
  await second.goto(table.url);
  await button(second, 'Already playing here?').click();
  await expect(second.getByRole('dialog')).toContainText('“Continue on another device”');
  await expectAccessible(second);

  await button(inChatApp, 'Table menu').click();
  await button(inChatApp, 'Continue on another device').click();
  const link = await inChatApp.getByRole('textbox', { name: 'Private link' }).inputValue();
  const field = second.getByRole('textbox', { name: 'Paste a private link' });
  await field.fill(table.url);
  await field.press('Enter');
  await expect(second.getByRole('dialog').getByRole('alert')).toContainText('not a private link');
  await field.fill(`My seat: ${link} `);
  await field.press('Enter');
  await expect(headline(second)).toContainText('Your turn');
});

test('a device can give up its seats, and the list can be erased', async ({ person, api }) => {
  const table = await api.table(GOMOKU, ['Me', 'Bob']);
  const page = await person();
  await homeAfter(page, [table]);
  await expect(ownCards(page)).toHaveCount(1);
  const list = playerAt(api, await storedIn(page, 'player-key'));
  const link = await privateLink(page);

  async function remove(name) {
    await button(page, name).click();
    await Promise.all([page.waitForEvent('load'), button(page, name).click()]);
    await expect(button(page, 'Played on another device?')).toBeVisible();
    expect(await page.context().cookies()).toEqual([]);
    const kept = await page.evaluate(() => JSON.stringify(localStorage));
    for (const secret of [list.key, table.tokens[0]]) expect(kept).not.toContain(secret);
  }
  await remove('Remove from this device');
  await button(page, 'Played on another device?').click();
  await page.getByRole('textbox', { name: 'Paste a private link' }).fill(link);
  await button(page, 'Open the link').click();
  await button(page, 'Bring them here').click();
  await expect(ownCards(page)).toHaveCount(1);

  await button(page, 'Other devices').click();
  await remove('Erase my list');
  expect(await list.holdings()).toEqual([]);
});
