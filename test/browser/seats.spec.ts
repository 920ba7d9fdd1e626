import { OFFER_PAUSE_MS } from '../../core/table/reducers/offers.ts';
import {
  button,
  expectStone,
  headline,
  open,
  point,
  seatCard,
  secondsOn,
  sitDown,
} from './at-table.ts';
import { expect, PHONE, test } from './harness.ts';

const NAMES = ['Ann', 'Bob'];

test('a preview, a HEAD request and a spectator take no seat', async ({ api, person }) => {
  const table = await api.table({ game: 'gomoku' }, ['Ann']);
  for (const method of ['GET', 'HEAD'])
    expect((await fetch(table.url, { method })).status).toBe(200);
  const invited = await person();
  await invited.goto(`${table.url}#${table.invite}`);
  await expect(button(invited, 'Sit down')).toBeEnabled();
  const spectator = await open(await person(), table);
  await expect(button(spectator, 'Sit down')).toHaveCount(0);
  expect((await table.view()).seats[1]).toBeNull();
});

test('the invitation holds while the host is away, who returns to a full clock', async ({
  api,
  person,
}) => {
  const table = await api.table({ game: 'gomoku', clock: { perMoveMs: 20_000 } });
  await table.sit('Ann', table.host);
  const ann = await open(await person(), table, 0);
  await expect(ann).toHaveURL(`${table.url}#${table.invite}`);
  await ann.goto('about:blank');

  const bob = await person();
  await sitDown(bob, `${table.url}#${table.invite}`, 'Bob');
  await expect(headline(bob)).toContainText('Waiting for Ann to arrive');
  await expect(button(bob, 'Call off')).toBeVisible();
  expect(await secondsOn(bob, 'Ann')).toBe(20);

  const { now: returnedAt } = await table.view();
  await ann.goBack();
  await expect(headline(bob)).toContainText('Ann’s turn');
  const { clock } = (await table.view()).seats[0];
  expect(clock.remainingMs).toBe(20_000);
  expect(clock.since).toBeGreaterThanOrEqual(returnedAt);
});

test("a seat moves to another browser by its owner's private link", async ({ api, person }) => {
  const table = await api.table({ game: 'gomoku' });
  const ann = await person();
  await sitDown(ann, `${table.url}#${table.invite}`, 'Ann');
  await table.sit('Bob');
  await button(ann, 'Table menu').click();
  await button(ann, 'Continue on another device').click();
  const link = await ann.getByRole('textbox', { name: 'Private link' }).inputValue();

  const elsewhere = await person();
  await elsewhere.goto(link);
  await expect(headline(elsewhere)).toContainText('Your turn');
  await expect(elsewhere).toHaveURL(table.url);
  await point(elsewhere, 'h8').click();
  await expect.poll(async () => (await table.view()).state.moves).toEqual(['h8']);
});

test('the host cannot offer again a seat whose player was just there', async ({ api, person }) => {
  const table = await api.table({ game: 'gomoku' });
  await table.sit('Ann', table.host);
  await table.sit('Bob');
  const ann = await open(await person(), table, 0);
  await button(ann, 'Table menu').click();
  await button(ann, 'Offer Bob’s seat again').click();
  await expect(ann.getByRole('dialog')).toContainText('counts for nobody');
  await button(ann, 'Offer Bob’s seat again').click();
  await expect(ann.getByRole('alert').filter({ hasText: 'five minutes' })).toBeVisible();
});

test('ten reloads and a second tab keep the seat, and closing one tab is not leaving', async ({
  api,
  person,
}) => {
  const table = await api.table({ game: 'gomoku' }, NAMES);
  const first = await open(await person(), table, 0);
  for (let count = 0; count < 10; count++) await first.reload();
  const second = await open(await first.context().newPage(), table);
  await expect(headline(second)).toContainText('Your turn');
  await point(second, 'h8').click();
  await expectStone(first, 'h8', 'black');

  await second.close();
  const watcher = await open(await person(), table);
  await expect(seatCard(watcher, 'Ann')).not.toContainText('away');
  await table.play('h9');
  await expect(headline(first)).toContainText('Your turn');
});

test('a takeback lapses when the opponent replies, and otherwise undoes what was shown', async ({
  api,
  person,
}) => {
  const table = await api.table(
    { game: 'gomoku', clock: { initialMs: 600_000, incrementMs: 60_000 } },
    NAMES,
  );
  const ann = await open(await person(), table, 0);
  const bob = await open(await person(), table, 1);
  await point(ann, 'h8').click();
  await expect(headline(bob)).toContainText('Your turn');
  await button(ann, 'Take back a move').click();
  await expect(button(bob, 'Accept')).toBeVisible();
  await point(bob, 'h9').click();
  await expectStone(ann, 'h9', 'white');
  await expect(button(bob, 'Accept')).toHaveCount(0);
  expect(await secondsOn(ann, 'Bob')).toBeGreaterThan(600);

  // A reply turns an offer down, so the next one has to wait.
  await button(ann, 'Take back a move').click({ timeout: 2 * OFFER_PAUSE_MS });
  await button(bob, 'Accept').click();
  for (const page of [ann, bob]) {
    await expect(page.getByRole('gridcell', { name: /black|white/i })).toHaveCount(0);
    expect(await secondsOn(page, 'Bob')).toBe(600);
  }
});

test('on a phone, an offer neither moves the board nor shuts out the chat', async ({
  api,
  person,
}) => {
  const table = await api.table({ game: 'gomoku' }, NAMES);
  const ann = await open(await person(PHONE), table, 0);
  const board = await ann.getByRole('grid').boundingBox();
  await table.command(table.tokens[1], { type: 'offer', kind: 'draw', match: 1 });
  await expect(button(ann, 'Accept')).toBeInViewport({ ratio: 1 });
  expect(await ann.getByRole('grid').boundingBox()).toEqual(board);
  await button(ann, 'Accept').tap();

  await button(ann, 'Rematch').tap();
  await expect(button(ann, 'Withdraw')).toBeInViewport({ ratio: 1 });
  await button(ann, 'Chat').tap();
  await expect(ann.getByRole('textbox', { name: 'Message' })).toBeInViewport({ ratio: 1 });
  await expect(button(ann, 'Withdraw')).toBeInViewport({ ratio: 1 });
});

test('a host who only watches leaves the seats to others', async ({ person }) => {
  const host = await person();
  await host.goto('/');
  await host.getByRole('button', { name: /^Pig Roll/ }).click();
  await host.getByLabel('I only want to watch').check();
  await button(host, 'Create and copy link').click();
  await expect(headline(host)).toContainText('Waiting for 2 more players');
  const invitation = host.url();
  for (const name of NAMES) await sitDown(await person(), invitation, name);
  await expect(headline(host)).toContainText('Ann’s turn');
  await expect(seatCard(host, 'you')).toHaveCount(0);
});

test('two people pass one device between them', async ({ person }) => {
  const device = await person();
  await device.goto('/');
  await device.getByRole('button', { name: /^Gomoku Five/ }).click();
  await device.getByRole('radio', { name: 'This device' }).check();
  await device.getByRole('textbox', { name: 'Your name' }).fill('Ann');
  await button(device, 'Start playing').click();
  await expect(headline(device)).toContainText('Your turn, Ann');
  await point(device, 'h8').click();
  await expect(headline(device)).toContainText('Your turn, Player 2');
  await point(device, 'h9').click();
  await expectStone(device, 'h9', 'white');
  await expect(headline(device)).toContainText('Your turn, Ann');
});
