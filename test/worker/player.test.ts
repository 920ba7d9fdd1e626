import { evictDurableObject, runInDurableObject } from 'cloudflare:test';
import { exports } from 'cloudflare:workers';
import { expect, test } from 'vitest';
import { newToken } from '../../client/random.ts';
import { LISTENERS_PER_TOKEN, MAX_ENTRIES } from '../../core/player/limits.ts';
import { PROTOCOL_VERSION } from '../../core/protocol/messages.ts';
import { playerAt } from '../support/player.ts';
import { tournamentAt } from '../support/tournament.ts';
import { FIVE_IN_A_ROW, GOMOKU, hibernate, inside, verdict, visitor } from './harness.ts';

const objectOf = ({ id }) => exports.PlayerObject.getByName(id);
const storedFor = (player) =>
  runInDurableObject(objectOf(player), (_, { storage }) => JSON.stringify([...storage.kv.list()]));
const listenersAt = (table) =>
  inside(table, (_, { storage }) => [...storage.kv.list({ prefix: 'listener/' })].length);
const ids = ({ rows }) => rows.map(({ id }) => id);

async function seated(api = visitor(), player = playerAt(api), seat = 0) {
  const table = await api.table(GOMOKU, ['Ann', 'Bob']);
  await player.add(table, table.tokens[seat]);
  return { api, player, table };
}

/** Opens the list. `row` waits for a frame that has a table's row pass the test. */
async function follow(api, player, key = player.key) {
  const talk = await api.open({ path: `/players/${player.id}` });
  talk.send({ type: 'hello', protocol: PROTOCOL_VERSION, tokens: [key], topics: ['page/1'] });
  const first = await talk.next(({ type }) => type === 'view');
  // As a page does. It is how an object that has hibernated knows that someone is still there.
  talk.send('ping');
  await talk.next((frame) => frame === 'pong');
  const row = ({ id }, passes) =>
    talk.next(({ entries = {} }) => `table.${id}` in entries && passes(entries[`table.${id}`]));
  return { talk, first, row };
}

test('the list has those that wait first, then those in play, then finished ones', async () => {
  const { api, player, table: mine } = await seated();
  const { table: theirs } = await seated(api, player, 1);
  const { table: over } = await seated(api, player);
  await over.play(...FIVE_IN_A_ROW);
  await player.add({ id: 'nosuchtable' }, newToken());
  expect(await player.list()).toMatchObject({ total: 3, waiting: 1 });
  expect(ids(await player.list())).toEqual([mine.id, theirs.id, over.id]);

  await mine.play('h8');
  await theirs.play('h8');
  await expect.poll(async () => ids(await player.list())).toEqual([theirs.id, mine.id, over.id]);
});

test('a tournament waits for its entrant until their board is in the list', async () => {
  const api = visitor();
  const player = playerAt(api);
  const event = await tournamentAt(api, {}, ['Ann', 'Bob']);
  await player.add(event, event.tokens[0], event.organiser);
  const { rows } = await player.list();
  expect(rows[0].summary).toMatchObject({ name: 'Club night', status: 'waiting', host: 1 });
  await event.command({ type: 'start' });
  await expect.poll(() => player.list()).toMatchObject({ waiting: 1 });
  const [{ table, entrants }] = await event.running();
  await player.add({ id: table }, event.tokens[0]);
  expect(await player.list()).toMatchObject({ total: 2, waiting: entrants[0] === 0 ? 1 : 0 });

  await event.command({ type: 'delete' });
  await expect.poll(player.holdings).toEqual([]);
});

test('tokens from several devices add up, and are stored only encrypted', async () => {
  const { player, table } = await seated();
  await player.add(table, table.host, table.tokens[0]);
  expect(await player.holdings()).toEqual([
    { kind: 'table', id: table.id, tokens: [table.tokens[0], table.host], bots: [] },
  ]);
  expect((await player.list()).rows[0].summary.host).toBe(1);
  const stored = await storedFor(player);
  for (const secret of [player.key, table.host, table.tokens[0]]) {
    expect(stored).not.toContain(secret);
  }
});

test('an open list is pushed each move, through hibernations, and a deletion', async () => {
  const { api, player, table } = await seated();
  const { row } = await follow(api, player);
  await table.play('h8');
  await row(table, ({ summary }) => summary.view.match.ply === 1);
  await Promise.all([hibernate(table), evictDurableObject(objectOf(player))]);
  await table.play('h9');
  await row(table, ({ summary }) => summary.view.match.ply === 2);
  await table.command(table.host, { type: 'delete' });
  await row(table, (value) => value === null);
  expect(await storedFor(player)).not.toContain(table.id);
});

test('a socket that is hidden is answered, and has no table asked', async () => {
  const { api, player, table } = await seated();
  const talk = await api.open({ path: `/players/${player.id}` });
  const hello = { type: 'hello', protocol: PROTOCOL_VERSION, tokens: [player.key], hidden: true };
  talk.send({ ...hello, topics: ['counts'] });
  expect((await talk.next(({ type }) => type === 'view')).entries.total).toBe(1);
  expect(await listenersAt(table)).toBe(0);
});

test("a player's id, which tables know, does not open the list", async () => {
  const { api, player } = await seated();
  expect((await follow(api, player, player.id)).first.entries).toEqual({});
});

test('a table reports one change to a closed list, which then keeps nothing of it', async () => {
  const { player, table } = await seated();
  expect(await listenersAt(table)).toBe(0);
  await player.list();
  expect(await listenersAt(table)).toBe(1);
  expect(await storedFor(player)).toContain('Bob');
  await table.play('h8');
  await expect.poll(() => listenersAt(table)).toBe(0);
  expect(await storedFor(player)).not.toContain('Bob');
});

test("strangers cannot listen to a table, nor can more than a few with one seat's token", async () => {
  const { api, table } = await seated();
  const tokens = [newToken(), ...Array(LISTENERS_PER_TOKEN + 1).fill(table.tokens[0])];
  const players = tokens.map(() => playerAt(api));
  for (const [index, player] of players.entries()) {
    await player.add(table, tokens[index]);
    await player.list();
  }
  expect(await listenersAt(table)).toBe(LISTENERS_PER_TOKEN);
  await table.play('h8');
  for (const player of [players[0], players.at(-1)]) {
    expect((await player.list()).rows[0].summary.view.match.ply).toBe(1);
  }
});

test('forgetting and erasing leave nothing with the player or at the table', async () => {
  const { api, player, table } = await seated();
  const { table: other } = await seated(api, player);
  await player.post('push-key');
  await player.list();
  await player.post('forget', { kind: 'table', id: table.id });
  expect(ids(await player.list())).toEqual([other.id]);
  await player.post('erase');
  expect(await storedFor(player)).toBe('[]');
  expect([await listenersAt(table), await listenersAt(other)]).toEqual([0, 0]);
  await table.play('h8');

  await player.add(table, table.tokens[0]);
  expect(ids(await player.list())).toEqual([table.id]);
});

test('a full list drops its oldest entry', async () => {
  const player = playerAt(visitor());
  const all = Array.from({ length: MAX_ENTRIES + 1 }, (_, index) => `t${index}`);
  for (let start = 0; start < all.length; start += 30) {
    const holding = (id) => ({ kind: 'table', id, tokens: [newToken()] });
    await player.post('holdings', { holdings: all.slice(start, start + 30).map(holding) });
  }
  expect((await player.holdings()).map(({ id }) => id)).toEqual(all.slice(1));
});

test('the cookie is hidden from scripts and other sites, and goes to one path only', async () => {
  const api = visitor();
  const key = newToken();
  const { headers } = await api.call('POST', '/player/cookie', key, { keep: true });
  const [secret, marker] = headers.getSetCookie();
  expect(marker).toMatch(/^tableside-has-key=1;/);
  const [pair, ...attributes] = secret.split('; ');
  expect(attributes).toEqual(
    expect.arrayContaining(['Path=/api/player/cookie', 'HttpOnly', 'Secure', 'SameSite=Strict']),
  );
  const answer = await api.fetch('/api/player/cookie', { headers: { cookie: pair } });
  expect(await answer.json()).toEqual({ key });
  expect(answer.headers.has('access-control-allow-credentials')).toBe(false);
  expect(verdict(await api.call('POST', '/player/cookie', undefined, {}))).toBe('401 no-token');
});
