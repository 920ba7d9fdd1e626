import { evictDurableObject, runInDurableObject } from 'cloudflare:test';
import { exports } from 'cloudflare:workers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { newToken } from '../../client/random.ts';
import { viewOf } from '../../core/tournament/topics.ts';
import { ALLOWANCES } from '../../worker/limits.ts';
import { TournamentObject } from '../../worker/objects/tournament/object.ts';
import { tournamentAt } from '../support/tournament.ts';
import { hibernate, verdict, visitor, watchLog } from './harness.ts';

const NAMES = ['Ann', 'Bob', 'Cy', 'Di', 'Eve'];
const stubOf = ({ id }) => exports.TournamentObject.getByName(id);
const soon = (read) => expect.poll(read, { timeout: 10_000, interval: 20 });

/** Follows some topics as a page does. Returns them by name, as they stand. */
async function follow(service, event, topics, tokens = []) {
  const { webSocket } = await service.upgrade(event);
  const state = {};
  webSocket.accept();
  onTestFinished(() => webSocket.close());
  webSocket.addEventListener('message', ({ data }) => {
    const { type, topic, entries, reason } = JSON.parse(data);
    if (type === 'bye') state.bye = reason;
    else state[topic] = { ...(type === 'changes' && state[topic]), ...entries };
  });
  webSocket.send(JSON.stringify({ type: 'hello', protocol: 1, tokens, topics }));
  return state;
}

test('a Swiss runs from its start to its standings, with nobody doing anything but play', async () => {
  const service = visitor();
  const event = await tournamentAt(service, { rounds: 3 }, NAMES);
  expect(await event.view()).toMatchObject({ status: 'waiting', round: 0, pairings: [] });
  const seen = await follow(service, event, ['tournament']);
  await event.command({ type: 'start' });
  expect(await event.view()).toMatchObject({ status: 'playing', round: 1 });

  for (let round = 1; round <= 3; round++) {
    await soon(async () => (await event.view()).round).toBe(round);
    for (const pairing of await event.running()) {
      const table = await event.table(pairing);
      expect(table).toMatchObject({ status: 'playing', strict: true, tournament: event.id });
      expect(table.seats.map(({ name }) => name)).toEqual(pairing.entrants.map((n) => NAMES[n]));
      await event.play(pairing);
    }
  }
  await soon(async () => (await event.view()).status).toBe('finished');
  const { now, throws, ...view } = await event.view();
  // Whoever starts has won, and a bye counts as a win.
  for (const { entrant, points } of view.standings)
    expect(points).toBe(view.pairings.filter(({ entrants }) => entrants[0] === entrant).length);
  expect(view.pairings).toHaveLength(9);
  await soon(() => viewOf(seen.tournament)).toEqual(view);
});

test('a result that is reported again, or that at first cannot be, counts once', async () => {
  const errors = watchLog();
  const event = await tournamentAt(visitor(), { rounds: 1, table: { game: 'pig' } }, ['A', 'B']);
  const { takeReport } = TournamentObject.prototype;
  const spy = vi.spyOn(TournamentObject.prototype, 'takeReport');
  onTestFinished(() => spy.mockRestore());
  spy.mockImplementationOnce(function (...call) {
    takeReport.apply(this, call);
    throw new Error('The answer was lost');
  });
  await event.command({ type: 'start' });
  const [pairing] = await event.running();
  const { match } = await event.play(pairing, ['roll']);
  await event.resign(pairing, 1);
  await soon(() => spy.mock.calls.length).toBe(2);
  await evictDurableObject(stubOf(event));
  const { standings, throws } = await event.view();
  expect(standings.map(({ points }) => points)).toEqual([1, 0]);
  expect(throws).toEqual({ [match.recent[0].dice[0]]: 1 });
  expect(errors).toHaveLength(1);
});

test('one socket shows each board and throw live, also after both ends have slept', async () => {
  const service = visitor();
  const event = await tournamentAt(service, { table: { game: 'pig' } }, NAMES.slice(0, 4));
  await event.command({ type: 'start' });
  const [one, other] = await event.running();
  await event.play(one, ['roll']);
  const seen = await follow(
    service,
    event,
    ['boards', 'throws', 'you'],
    [event.tokens[one.entrants[1]]],
  );
  const count = () => Object.values(seen.throws ?? {}).reduce((a, b) => a + b, 0);
  await soon(count).toBe(1);
  expect(Object.keys(seen.boards).sort()).toEqual([one.table, other.table].sort());
  expect(seen.you.role).toMatchObject({ table: one.table, seat: 1, organiserToken: null });

  await evictDurableObject(stubOf(event));
  await hibernate({ id: other.table });
  const { seq } = await event.play(other, ['roll']);
  await soon(() => [seen.boards[other.table].seq, count()]).toEqual([seq, 2]);
  await event.resign(one, 1);
  await soon(() => [seen.boards[one.table].status, seen.you.role.table]).toEqual([
    'finished',
    null,
  ]);
  expect(count()).toBe(2);
});

test('a table that nobody watches does not call its tournament with each move', async () => {
  const event = await tournamentAt(visitor(), { rounds: 1 }, ['A', 'B']);
  const show = vi.spyOn(TournamentObject.prototype, 'show');
  onTestFinished(() => show.mockRestore());
  await event.command({ type: 'start' });
  const [pairing] = await event.running();
  await event.play(pairing);
  await soon(async () => (await event.view()).status).toBe('finished');
  expect(show.mock.calls.filter(([table]) => table === pairing.table)).toEqual([]);
});

test('deleting it takes its tables, its code and its rows along', async () => {
  const service = visitor();
  const event = await tournamentAt(service, { rounds: 2 }, ['A', 'B']);
  await event.command({ type: 'start' });
  const [{ table }] = await event.running();
  const seen = await follow(service, event, ['tournament']);
  await event.command({ type: 'delete' });
  expect(verdict(await service.call('GET', event.path))).toBe('404 no-tournament');
  await soon(async () => verdict(await service.call('GET', `/tables/${table}`))).toBe(
    '404 no-table',
  );
  await soon(() => exports.CodesObject.getByName('codes').find(event.code)).toBeUndefined();
  await soon(() =>
    runInDurableObject(stubOf(event), (_, { storage }) => [
      ...storage.kv.list(),
      ...storage.sql.exec("SELECT name FROM sqlite_master WHERE name = 'parts'"),
    ]),
  ).toEqual([]);
  expect(seen.bye).toBe('deleted');
});

test('a code works however it is typed, and only while entry is open', async () => {
  const service = visitor();
  const event = await tournamentAt(service, { format: 'knockout' }, ['A', 'B']);
  const find = (typed) => service.call('GET', `/codes/${encodeURIComponent(typed)}`);
  const wide = event.code.replace(/./g, (one) => String.fromCharCode(one.charCodeAt(0) + 0xfee0));
  for (const typed of [event.code, wide, ` ${event.code.toLowerCase().replace(/^.../, '$&-')}`])
    expect((await find(typed)).body).toEqual({ id: event.id, invite: event.invite });
  expect(verdict(await find('ACD'))).toBe('400 bad-code');
  await event.command({ type: 'start' });
  expect(verdict(await find(event.code))).toBe('404 no-code');
});

test('a whole room can type a right code, while a guesser is stopped even when right', async () => {
  const service = visitor();
  const { code } = await tournamentAt(service, {});
  const { burst } = ALLOWANCES.CODES;
  const find = async (typed) => verdict(await service.call('GET', `/codes/${typed}`));
  for (let pupil = 0; pupil < 2 * burst; pupil++) expect(await find(code)).toBe(200);
  let guesses = 0;
  while ((await find('BBBBBB')) === '404 no-code' && guesses < 2 * burst) guesses++;
  expect(guesses).toBeGreaterThanOrEqual(burst);
  expect(guesses).toBeLessThan(2 * burst);
  expect(await find(code)).toBe('429 too-fast');
});

test('the organiser takes a class on to another game, with the tokens that it has', async () => {
  const service = visitor();
  const pig = await tournamentAt(service, { table: { game: 'pig' } }, NAMES);
  await pig.command({ type: 'add-bot', bot: 'optimal' });
  await pig.command({ type: 'remove', entrant: 0 });
  const race = { name: 'Frogs', format: 'race', table: { game: 'frogs' }, from: pig.id };
  const theft = await service.call('POST', '/tournaments', pig.tokens[1], race);
  expect(verdict(theft)).toBe('403 not-organiser');

  const frogs = await tournamentAt(service, race, [], pig.organiser);
  expect((await pig.view()).next).toBe(frogs.id);
  const { entrants, you } = await frogs.view(pig.tokens[2]);
  expect([entrants.map(({ name }) => name), you.entrant]).toEqual([NAMES.slice(1), 1]);
});

test('entrants who are carried over count as entries, or they would make tables for nothing', async () => {
  const service = visitor();
  const names = Array.from({ length: 40 }, (_, number) => `P${number}`);
  const { id, organiser } = await tournamentAt(service, {}, names);
  const request = { name: 'Cup', format: 'swiss', table: { game: 'pig' }, from: id };
  const carry = async () => verdict(await service.call('POST', '/tournaments', organiser, request));
  let copies = 0;
  while ((await carry()) === 201) copies++;
  expect(Math.round((copies * names.length) / ALLOWANCES.ENTRIES.burst)).toBe(1);
});

test.for([
  [{ format: 'league' }, 'malformed'],
  [{ name: ' ' }, 'malformed'],
  [{ rounds: 0 }, 'malformed'],
  [{ rounds: 31 }, 'malformed'],
  [{ showUpMs: 999 }, 'malformed'],
  [{ breakMs: -1 }, 'malformed'],
  [{ table: { game: 'chess' } }, 'unknown-game'],
  [{ table: { game: 'pig', options: { size: 9 } } }, 'bad-options'],
  [{ table: { game: 'gomoku', seats: 3 } }, 'bad-seat-count'],
  [{ table: { game: 'craps', seats: 1 } }, 'too-few-seats'],
  [{ table: { game: 'pig', firstTo: 2 } }, 'not-a-knockout'],
  [{ table: { game: 'pig', throws: 20 } }, 'ends-by-itself'],
  [{ cycles: 2 }, 'not-a-round-robin'],
  [{ format: 'race' }, 'not-a-race'],
  [{ format: 'knockout', table: { game: 'pig', seats: 3 } }, 'needs-two-seats'],
  [{ format: 'round-robin', table: { game: 'pig', seats: 4 } }, 'needs-two-seats'],
  [
    { format: 'race', rounds: 3, table: { game: 'frogs', options: { level: 23 } } },
    'too-few-levels',
  ],
])('%j is refused as %s', async ([settings, code]) => {
  const request = { name: 'Cup', format: 'swiss', table: { game: 'pig' }, ...settings };
  const answer = await visitor().call('POST', '/tournaments', newToken(), request);
  expect(verdict(answer)).toBe(`400 ${code}`);
});
