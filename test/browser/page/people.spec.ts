import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { newToken } from '../../../client/random.ts';
import { OFFER_PAUSE_MS } from '../../../core/table/reducers/offers.ts';
import { launchWithoutProxy } from '../../bench/support/product.ts';
import { apiAt } from '../../support/api.ts';
import { startServer } from '../../support/server.ts';
import { button, headline, open, seatCard, sitDown } from '../at-table.ts';
import { expect, test } from '../harness.ts';
import {
  agree,
  answer,
  FIVE_FOR_BLACK,
  inMatch,
  listedMoves,
  offer,
  openAs,
  ownCards,
} from './steps.ts';

const CASINO = { game: 'craps', options: { mode: 'casino' }, seats: 3 };

const leave = (table, seat) => inMatch(table, table.tokens[seat], { type: 'leave' });
const chatLines = (page) => page.getByRole('region', { name: 'Chat' }).getByRole('paragraph');

test('a newcomer gets neither the chat nor the win of whoever had their seat and name', async ({
  api,
  person,
}) => {
  const table = await api.table({ game: 'gomoku' }, ['Bob', 'Ann']);
  const [bobsToken] = table.tokens;
  await table.command(bobsToken, { type: 'chat', text: 'Between us' });
  await table.play(...FIVE_FOR_BLACK);
  await leave(table, 0);

  const stranger = await person();
  await sitDown(stranger, `${table.url}#${table.invite}`, 'Bob');
  await expect(headline(stranger)).toContainText('Bob won');
  await expect(seatCard(stranger, 'Bob (2)')).not.toHaveClass(/winner/);
  await expect(seatCard(stranger, 'Bob (2)')).not.toContainText('win');
  await button(stranger, 'Chat').click();
  await expect(chatLines(stranger)).toHaveText(['Only the players can read this.']);

  await leave(table, 1);
  await table.sit('Robert', bobsToken);
  const bob = await openAs(await person(), table, bobsToken);
  await expect(headline(bob)).toContainText('You won!');
  await expect(seatCard(bob, 'Robert')).toContainText('you · 1 win');
  await button(bob, 'Chat').click();
  await expect(chatLines(bob)).toHaveClass([/own/]);
});

test('your tables keep your win, and not the turn of whoever has your seat', async ({
  api,
  person,
}) => {
  const table = await api.table({ game: 'gomoku' }, ['Bob', 'Ann']);
  const bob = await openAs(await person(), table, table.tokens[0]);
  await bob.goto('/');
  await table.play(...FIVE_FOR_BLACK);
  await leave(table, 0);
  const row = ownCards(bob);
  await bob.reload();
  await expect(row).toContainText('You won!');

  await table.sit('Cyd');
  await agree(table, 'rematch');
  await table.play('h8');
  await bob.reload();
  await expect(row).toContainText('Waiting for Cyd');
});

test('a player changes their name, and their moves go with them', async ({ api, person }) => {
  const table = await api.table({ game: 'pig' }, ['Ann', 'Bob']);
  await table.play('hold');
  const ann = await open(await person(), table, 0);
  await button(ann, 'Table menu').click();
  await button(ann, 'Change name').click();
  await ann.getByRole('textbox', { name: 'Your name' }).fill('\u202aAnnie\u202c');
  await button(ann, 'Save').click();
  await expect(seatCard(ann, 'Annie')).toContainText('you');
  await expect(listedMoves(ann)).toHaveText([/Annie/]);
});

test('at the casino, moves and places stay with those who have left', async ({ api, person }) => {
  const table = await api.table(CASINO, ['Ann', 'Bob', 'Cyd']);
  await table.move(1, 'bet pass 10');
  await table.move(2, 'bet field 5');
  await leave(table, 2);
  await table.sit('Dee');
  await table.move(2, 'bet field 10');
  const page = await open(await person(), table);
  await expect(listedMoves(page)).toHaveText([/Bob/, /Cyd/, /Dee/]);

  // A field bet is settled by the first throw, which puts Dee ahead of the others or behind.
  for (const seat of (await table.view()).turn) await table.move(seat, 'done');
  await table.play('roll');
  await inMatch(table, table.host, { type: 'end' });
  const { result, match } = await table.view();
  const nameOf = (id) => match.players.find((player) => player.person === id).name;
  const ranking = page.getByRole('list', { name: 'Ranking' }).getByRole('listitem');
  await expect(ranking.locator('bdi')).toHaveText(result.people.flat().map(nameOf));
  await expect(ranking.filter({ hasText: 'Cyd' })).toContainText('1000 left');
});

test('removal is asked about first, and whoever is removed is told and kept out', async ({
  api,
  person,
}) => {
  const table = await api.table({ ...CASINO, seats: 2, listed: true });
  await table.sit('Ann', table.host);
  const bob = await person();
  await sitDown(bob, `${table.url}#${table.invite}`, 'Bob');
  const ann = await open(await person(), table, 0);
  await button(ann, 'Table menu').click();
  await button(ann, 'Remove Bob').click();
  await expect(ann.getByRole('dialog')).toContainText('Their bets go back to them');
  expect((await table.view()).seats[1].name).toBe('Bob');
  await button(ann, 'Remove Bob').click();

  await expect(bob.getByRole('heading', { name: 'The host removed you' })).toBeVisible();
  await bob.reload();
  await button(bob, 'Just watch').click();
  await expect(button(bob, 'Sit down')).toHaveCount(0);

  await expect(ann).toHaveURL(/#./);
  await inMatch(table, table.host, { type: 'end' });
  await bob.goto('/');
  await sitDown(bob, ann.url(), 'Bob');
});

test('alone at dice there is no turn to announce and no winner', async ({ api, person }) => {
  const table = await api.table({ game: 'craps', options: { rounds: 1 }, seats: 1 }, ['Ann']);
  const ann = await open(await person(), table, 0);
  await expect(headline(ann)).toHaveText('Playing alone');
  while (!(await table.play('roll')).result);
  await expect(headline(ann)).toHaveText('Match over Played alone, so there is no winner');
  await expect(seatCard(ann, 'Ann')).not.toContainText('win');
});

test('a tie is called a tie', async ({ api, person }) => {
  const table = await api.table(CASINO, ['Ann', 'Bob', 'Cyd']);
  const ann = await open(await person(), table, 0);
  await inMatch(table, table.host, { type: 'end' });
  await expect(headline(ann)).toContainText('A tie Ann & Bob & Cyd share first place');
  await expect(ann.locator('.seat.winner')).toHaveCount(0);
});

test('a table for several cannot be started alone', async ({ api, person }) => {
  const table = await api.table({ game: 'three-dice', seats: 3 });
  await table.sit('Ann', table.host);
  const ann = await open(await person(), table, 0);
  await expect(ann.getByRole('heading', { name: 'Invite a friend' })).toBeVisible();
  await expect(button(ann, 'Start now')).toHaveCount(0);
  await table.sit('Bob');
  await button(ann, 'Start now').click();
  await expect(headline(ann)).toContainText('Your turn');
});

test('an offer that was turned down has to wait, and the button says why', async ({
  api,
  person,
}) => {
  const table = await api.table({ game: 'gomoku' }, ['Ann', 'Bob']);
  const ann = await open(await person(), table, 0);
  await offer(table, 0, 'draw');
  await answer(table, 1, 'decline');
  await expect(button(ann, 'Offer a draw')).toBeDisabled();
  await button(ann, 'Offer a draw').press('Enter');
  await expect(ann.getByRole('alert')).toContainText('just turned down');
  await expect(button(ann, 'Offer a draw')).toBeEnabled({ timeout: 2 * OFFER_PAUSE_MS });
});

test('after five minutes the others are offered to go on without a player', async ({
  api,
  person,
}) => {
  const table = await api.table({ game: 'pig', seats: 3 }, ['Ann', 'Bob', 'Cyd']);
  await table.play('hold', 'hold', 'hold');
  const bob = await person();
  const sent = [];
  await bob.routeWebSocket(/socket/, (page) => {
    const server = page.connectToServer();
    page.onMessage((frame) => sent.push(frame) && server.send(frame));
    server.onMessage((frame) => page.send(frame.replace(/"activeAt":\d+/g, '"activeAt":0')));
  });
  await open(bob, table, 1);
  await button(bob, 'Stop waiting').click();
  await button(bob, 'Go on without Ann').click();
  // Only the page was told that Ann is long gone, and the server knows better.
  await expect(bob.getByRole('alert')).toContainText('five minutes');
  expect(sent.join()).toContain('"type":"drop","seat":0');
});

test.describe('at tables whose players left long ago', () => {
  const FIXTURE = join(import.meta.dirname, '../../fixtures/storage/format-1-openings');
  const [called, handed] = JSON.parse(readFileSync(join(FIXTURE, 'tables.json'), 'utf8'))
    .filter(({ view }) => view.status === 'playing' && view.turn[0] === 1)
    .map((stored) => ({ ...stored, id: stored.view.id }));
  let data = '';
  let server = null;

  test.beforeAll(async () => {
    data = mkdtempSync(join(tmpdir(), 'tableside-'));
    cpSync(join(FIXTURE, 'data'), data, { recursive: true });
    await (await startServer({ data })).stop();
    // `serve` migrates the folder, but takes the time since for an outage, in which nobody is absent.
    server = await launchWithoutProxy(data);
  });
  test.afterAll(async () => {
    await server.kill();
    rmSync(data, { recursive: true });
  });

  test('the player who is still there ends the match', async ({ person }) => {
    const ada = await open(await person(), called, 0, server.origin);
    await button(ada, 'Stop waiting').click();
    await expect(ada.getByRole('dialog', { name: '李 has gone' })).toBeVisible();
    await expect(button(ada, 'Go on without 李')).toHaveCount(0);
    await button(ada, 'Call off').click();
    await expect(headline(ada)).toHaveText('Match over Not everyone was there');
  });

  test('a match in which a seat changed hands counts for nobody', async ({ person }) => {
    const { call } = apiAt(server.origin);
    const send = async (token, command) =>
      (await call('POST', `/tables/${handed.id}/commands`, token, command)).body;
    const ada = await open(await person(), handed, 0, server.origin);
    const { invite } = await send(handed.host, { type: 'reopen', seat: 1 });
    const stooge = newToken();
    await send(stooge, { type: 'sit', name: 'Stooge', invite });
    await send(stooge, { type: 'resign', match: handed.view.match.number });
    await expect(headline(ada)).toHaveText('Counts for nobody A seat changed hands');
    await expect(seatCard(ada, 'Ada')).not.toHaveClass(/winner/);
  });
});
