import { button, headline } from '../at-table.ts';
import { expect, test } from '../harness.ts';
import { CLIPBOARD, clipboardOf, homeAfter, ownCards, typeMove } from './steps.ts';

test('two clicks put an invitation on the clipboard, and one more seats the guest', async ({
  person,
}) => {
  const host = await person(CLIPBOARD);
  await host.goto('/');
  await button(host, /^Gomoku Five/).click();
  await button(host, 'Create and copy link').click();
  await host.waitForURL(/\/t\/\w+#\w+/);
  const link = await clipboardOf(host);
  expect(link).toBe(host.url());
  await button(host, 'QR code').click();
  await expect(host.getByRole('img', { name: 'QR code' })).toBeVisible();

  const guest = await person();
  await guest.goto(`${link}).`);
  await button(guest, 'Sit down').click();
  await expect(headline(host)).toContainText('Your turn');
  await expect(host).toHaveTitle(/^● Your turn/);
  await expect(host.locator('link[rel=icon]')).toHaveAttribute('href', /^data:image\/svg.*ffc53d/);
  for (const page of [host, guest]) await expect(page).toHaveURL(link.split('#')[0]);
});

test('the link is copied over plain http, where there is no clipboard API', async ({
  playwright,
  launchOptions,
  server,
}) => {
  const args = [
    ...launchOptions.args,
    '--no-proxy-server',
    '--host-resolver-rules=MAP lan.test 127.0.0.1',
  ];
  const browser = await playwright.chromium.launch({ ...launchOptions, args });
  try {
    const page = await browser.newPage();
    await page.goto(server.origin.replace('127.0.0.1', 'lan.test'));
    expect(await page.evaluate(() => [isSecureContext, 'clipboard' in navigator])).toEqual([
      false,
      false,
    ]);
    await button(page, /^Pig Roll/).click();
    await button(page, 'Create and copy link').click();
    await button(page, 'Chat').click();
    await page.getByRole('textbox', { name: 'Message' }).press('ControlOrMeta+v');
    await expect(page.getByRole('textbox', { name: 'Message' })).toHaveValue(page.url());

    await button(page, 'Add computer').click();
    await button(page, 'Optimal').click();
    await button(page, /^Roll/).first().click();
    await expect(button(page, /^Fair dice: [1-9]/)).toBeVisible();
  } finally {
    await browser.close();
  }
});

test('pass and play seats everyone on one device, with the chosen clock', async ({ person }) => {
  const page = await person();
  await page.goto('/');
  await button(page, /^Gomoku Five/).click();
  await page.getByRole('radio', { name: 'This device' }).check();
  await page.getByRole('textbox', { name: 'Your name' }).fill('Ann');
  await page.getByRole('textbox', { name: 'Player 2' }).fill('Bob');
  await page.getByRole('combobox', { name: 'Clock' }).selectOption('Custom…');
  await page.getByRole('spinbutton', { name: 'Minutes' }).fill('7.5');
  await button(page, 'Start playing').click();

  await expect(headline(page)).toContainText('Your turn, Ann');
  await expect(page.getByRole('timer', { name: 'Bob’s clock' })).toHaveText('7:30');
  await typeMove(page, 'h8');
  await expect(headline(page)).toContainText('Your turn, Bob');
  await button(page, 'Take back a move').click();
  await expect(headline(page)).toContainText('Your turn, Ann');
});

test('the computer can start, and a host can leave the seats to others', async ({ person }) => {
  const page = await person();
  await page.goto('/');
  await button(page, /^Gomoku Five/).click();
  await page.getByRole('radio', { name: 'Computer' }).check();
  await page.getByRole('combobox', { name: 'Who starts' }).selectOption('The computer');
  await button(page, 'Start playing').click();
  await expect(page.getByRole('list', { name: 'Moves' })).toHaveText(/^1 .+ \(computer\) h8/);

  await page.goto('/');
  await button(page, /^Gomoku Five/).click();
  await page.getByRole('radio', { name: 'Friends' }).check();
  await page.getByRole('checkbox', { name: 'I only want to watch' }).check();
  await button(page, 'Create and copy link').click();
  await expect(page.getByRole('heading', { name: 'Invite a friend' })).toBeVisible();
  await expect(headline(page)).toHaveText('Waiting for 2 more players');
});

test('the form is as it was left, and keeps the level when the target changes', async ({
  person,
  api,
}) => {
  const page = await person();
  const menu = (name) => page.getByRole('combobox', { name }).locator(':checked');
  await page.goto('/');
  await button(page, /^Pig Roll/).click();
  await page.getByRole('radio', { name: 'Computer' }).check();
  await page.getByRole('combobox', { name: 'Computer player' }).selectOption('Optimal');
  await page.getByRole('radio', { name: '50', exact: true }).check();
  await expect(menu('Computer player')).toHaveText('Keep pace');
  await page.getByRole('combobox', { name: 'Series' }).selectOption('First to 3 wins');
  await page.getByRole('combobox', { name: 'Clock' }).selectOption({ index: 3 });
  const clock = await menu('Clock').textContent();
  await page.getByRole('textbox', { name: 'Your name' }).fill('Ann');

  await page.reload();
  await button(page, /^Pig Roll/).click();
  await expect(page.getByRole('textbox', { name: 'Your name' })).toHaveValue('Ann');
  await expect(menu('Clock')).toHaveText(clock);
  await button(page, 'Start playing').click();
  await page.waitForURL(/\/t\//);
  const { body } = await api.call('GET', `/tables/${page.url().split('/t/')[1]}`);
  expect(body).toMatchObject({
    options: { target: 50 },
    firstTo: 3,
    clock: { initialMs: 300_000 },
    seats: [{ name: 'Ann' }, { bot: 'keep-pace' }],
  });
});

test('a pasted name is cleaned, and a table that its host cannot sit at is not kept', async ({
  person,
  api,
}) => {
  const page = await person();
  const commands = [];
  await page.route('/api/tables/*/commands', (route) => {
    const isFirst = commands.push(route.request().url()) === 1;
    return isFirst ? route.abort() : route.continue();
  });
  await page.goto('/');
  await button(page, /^Pig Roll/).click();
  await page.getByRole('textbox', { name: 'Your name' }).fill('\u202aAnn\u202c');
  await button(page, 'Create and copy link').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toBeVisible();
  const abandoned = /\/tables\/\w+/.exec(commands[0])[0];
  await expect.poll(async () => (await api.call('GET', abandoned)).status).toBe(404);

  await button(page, 'Create and copy link').click();
  await page.waitForURL(/\/t\//);
  await page.goto('/');
  await expect(ownCards(page)).toHaveText([/Ann/]);
});

test('games whose strings arrive one after another raise no alarm', async ({ person, api }) => {
  const tables = [
    await api.table({ game: 'pig' }, ['Me']),
    await api.table({ game: 'craps' }, ['Me']),
  ];
  const page = await person({ locale: 'zh-CN' });
  await page.addInitScript(() => {
    new MutationObserver(() => {
      window.hasFailed ||= document.querySelector('.load-failure') !== null;
    }).observe(document, { childList: true, subtree: true });
  });
  let delayMs = 0;
  await page.route('/assets/*zh-Hans*.js', (route) => {
    delayMs += 400;
    setTimeout(() => route.continue(), delayMs);
  });
  await homeAfter(page, tables);
  await expect(page.locator('.your-tables .live-board')).toHaveCount(2);
  expect(await page.evaluate(() => window.hasFailed)).toBe(false);
});
