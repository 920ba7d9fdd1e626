import { runInDurableObject } from 'cloudflare:test';
import { exports } from 'cloudflare:workers';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newToken } from '../../client/random.ts';
import { hashToken } from '../../core/table/secrets.ts';
import { TournamentCommand } from '../../core/tournament/schemas.ts';
import { FORMATS } from '../../core/tournament/view.ts';
import { fields, textOf, value, word } from '../support/fuzz.ts';
import { tournamentAt } from '../support/tournament.ts';
import { rowsOf, verdict, visitor } from './harness.ts';

const ROLES = ['nobody', 'stranger', 'removed', 'entrant', 'organiser'];

/** For each command: who may give it, and with what. */
const CASES = {
  start: { may: 'organiser', isWaiting: true },
  pause: { may: 'organiser' },
  resume: { may: 'organiser' },
  configure: { may: 'organiser', fields: () => ({ generatedNames: true }) },
  'add-bot': { may: 'organiser', fields: () => ({ bot: 'club' }) },
  rename: { may: 'organiser', fields: () => ({ entrant: 0, name: 'Eve' }) },
  remove: { may: 'organiser', fields: () => ({ entrant: 1 }) },
  correct: { may: 'organiser', fields: ({ table }) => ({ table, ranks: [[0], [1]] }) },
  end: { may: 'organiser' },
  delete: { may: 'organiser' },
  withdraw: { may: 'entrant' },
  return: { may: 'entrant' },
};

const partsOf = ({ id }) =>
  runInDurableObject(exports.TournamentObject.getByName(id), (_, { storage }) =>
    storage.sql.exec('SELECT * FROM parts').toArray(),
  );

async function stage({ isWaiting = false, settings = {}, names = ['Ada', 'Bo'] } = {}) {
  const caller = visitor();
  const event = await tournamentAt(caller, { rounds: 9, ...settings }, names);
  const removed = await event.enter('Cy');
  await event.command({ type: 'remove', entrant: removed });
  if (!isWaiting) await event.command({ type: 'start' });
  const { organiser, tokens } = event;
  const tokenOf = { stranger: newToken(), removed: tokens[removed], entrant: tokens[0], organiser };
  return { caller, event, tokenOf, pairings: await event.running() };
}

test('the matrix has every command', () => {
  const types = TournamentCommand.options.map(({ entries }) => entries.type.literal);
  expect(Object.keys(CASES).sort()).toEqual(types.sort());
});

test.for(Object.entries(CASES))('%s is carried out for its role only', async ([type, one]) => {
  const { caller, event, tokenOf, pairings } = await stage(one);
  const command = { type, ...one.fields?.(pairings[0]) };
  const by = (role) => caller.call('POST', `${event.path}/commands`, tokenOf[role], command);
  const before = await partsOf(event);
  for (const role of ROLES.filter((role) => role !== one.may))
    expect((await by(role)).status, role).toBe(role === 'nobody' ? 401 : 403);
  expect(await partsOf(event)).toEqual(before);
  expect(verdict(await by(one.may))).toBe(200);
});

test('entry takes the invitation, unless the organiser has closed it', async () => {
  const { caller, event } = await stage({ isWaiting: true });
  const enter = async (entry) =>
    verdict(await caller.call('POST', `${event.path}/entrants`, newToken(), entry));
  expect(await enter({ name: 'Eve' })).toBe('403 no-invitation');
  expect(await enter({ name: 'Eve', invite: event.code })).toBe('403 no-invitation');
  expect(await enter({ invite: event.invite })).toBe('400 no-name');
  await event.command({ type: 'configure', locked: true });
  expect(await enter({ name: 'Eve', invite: event.invite })).toBe('409 entry-closed');
});

test('at its tables nobody is host, and only the two entrants play', async () => {
  const { caller, event, pairings } = await stage({ names: ['Ada', 'Bo', 'Di', 'Ed'] });
  const [pairing, other] = pairings;
  const player = event.tokens[pairing.entrants[0]];
  const send = async (token, command) =>
    verdict(await caller.call('POST', `/tables/${pairing.table}/commands`, token, command));
  const { ticket } = (await event.table(pairing, 0)).seats[0];
  const before = await rowsOf({ id: pairing.table });

  for (const token of [event.organiser, event.tokens[other.entrants[0]], newToken()]) {
    expect(await send(token, { type: 'move', move: 'h8', ticket })).toBe('403 not-seated');
    expect(await send(token, { type: 'sit', name: 'Eve', invite: event.invite })).toBe(
      '403 not-invited',
    );
  }
  for (const token of [event.organiser, player, undefined])
    for (const type of ['delete', 'invitation', 'configure', 'remove', 'reopen'])
      expect(await send(token, { type, seat: 1 })).toBe('403 not-host');
  for (const type of ['leave', 'call-off', 'drop', 'rename', 'offer']) {
    const command = { type, match: 1, seat: 1, name: 'Eve', kind: 'rematch' };
    expect(await send(player, command)).toBe('422 tournament-table');
  }
  expect(await send(player, { type: 'offer', kind: 'takeback', match: 1 })).toBe(
    '422 strict-table',
  );
  expect(await rowsOf({ id: pairing.table })).toEqual(before);
});

test('only the organiser is shown the invitation and the code, and no token is kept', async () => {
  const { event, tokenOf, pairings } = await stage();
  const tokens = [event.organiser, ...event.tokens];
  const views = await Promise.all(ROLES.map((role) => event.view(tokenOf[role])));
  expect(views.pop().you).toMatchObject({ invite: event.invite, code: event.code });
  const shown = JSON.stringify([views, await event.table(pairings[0])]);
  for (const secret of [event.invite, event.code, ...tokens, ...tokens.map(hashToken)])
    expect(shown).not.toContain(secret);
  for (const token of tokens) expect(JSON.stringify(await partsOf(event))).not.toContain(token);
});

describe('fuzzing', () => {
  const RUNS = { seed: 18, numRuns: 150 };
  const names = TournamentCommand.options.flatMap(({ entries }) => Object.keys(entries));
  const commandOf = (types) =>
    fc.tuple(fc.constantFrom(...types), fields(names)).map(([type, rest]) => ({ ...rest, type }));

  test('no request of a stranger is a 5xx or changes anything', async () => {
    const { caller, event } = await stage();
    const before = await partsOf(event);
    const body = fc.oneof(commandOf(Object.keys(CASES)), fields(['name', 'invite']));
    const send = async (path, text) => {
      const { status } = await caller.call('POST', event.path + path, newToken(), text);
      expect(status).toBeOneOf([400, 403]);
    };
    await fc.assert(
      fc.asyncProperty(fc.constantFrom('/commands', '/entrants'), textOf(body), send),
      RUNS,
    );
    expect(await partsOf(event)).toEqual(before);
  });

  test("no command of the organiser's is a 5xx, and a refused one changes nothing", async () => {
    const { caller, event, pairings } = await stage({ settings: { manual: true } });
    const seats = fc.array(fc.array(fc.nat(2), { maxLength: 3 }), { maxLength: 3 });
    const command = fc.oneof(
      commandOf(Object.keys(CASES).filter((type) => !['delete', 'end', 'start'].includes(type))),
      fc
        .record({ ranks: fc.oneof(seats, value) })
        .map((rest) => ({ ...rest, type: 'correct', table: pairings[0].table })),
    );
    const shown = async () => {
      const { entrants, standings, breakMs } = await event.view();
      return { entrants, standings, breakMs };
    };
    let before = await shown();
    const send = async (text) => {
      const { status } = await caller.call('POST', `${event.path}/commands`, event.organiser, text);
      const after = await shown();
      expect(status).toBeLessThan(429);
      if (status !== 200) expect(after).toEqual(before);
      before = after;
    };
    await fc.assert(fc.asyncProperty(textOf(command), send), RUNS);
  });

  test('no new tournament and no code is a 5xx', async () => {
    const { call } = visitor();
    const game = fc.oneof(fc.constantFrom('gomoku', 'pig', 'craps', 'three-dice', 'frogs'), word);
    const table = fc
      .tuple(game, fields(['options', 'seats', 'clock', 'firstTo', 'throws', 'strict']))
      .map(([id, rest]) => ({ ...rest, game: id }));
    const settings = fc
      .tuple(fc.constantFrom(...FORMATS), table, fields(['rounds', 'cycles', 'breakMs', 'from']))
      .map(([format, table, rest]) => ({ ...rest, name: 'Cup', format, table }));
    const create = async (body, code) => {
      expect((await call('POST', '/tournaments', newToken(), body)).status).toBeOneOf([
        201, 400, 404,
      ]);
      expect((await call('GET', `/codes/-${encodeURIComponent(code)}`)).status).toBeOneOf([
        400, 404,
      ]);
    };
    await fc.assert(
      fc.asyncProperty(textOf(settings), fc.string({ unit: 'grapheme' }), create),
      RUNS,
    );
  });
});
