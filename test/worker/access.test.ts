import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newToken } from '../../client/random.ts';
import { Command } from '../../core/table/schemas.ts';
import { fields, textOf, value, word } from '../support/fuzz.ts';
import { GOMOKU, rowsOf, stopClock, visitor } from './harness.ts';

const ROLES = ['stranger', 'spectator', 'removed', 'other seat', 'seat', 'host'];
const PLAYERS = ['other seat', 'seat'];
const BARRED = ['no-token', 'not-invited', 'removed', 'not-seated', 'not-host', 'not-commentator'];

const start = (made) => made.command(made.host, { type: 'start' });
const startWithBot = async (made) => {
  await made.bot('hold-at-20');
  await start(made);
};
const finish = async (made) => {
  await start(made);
  await made.command(made.tokens[1], { type: 'resign', match: 1 });
};
const offerDraw = (seat) => async (made) => {
  await start(made);
  await made.command(made.tokens[seat], { type: 'offer', kind: 'draw', match: 1 });
};
const CASINO = { game: 'craps', options: { mode: 'casino' } };

/** For each command: who may give it, in a situation that is made for it, and with what. */
const CASES = {
  nudge: { may: ROLES },
  react: { may: ROLES, fields: () => ({ reaction: 'clap' }) },
  sit: { may: [...PLAYERS, 'host'], fields: (_, { invite }) => ({ name: 'Eve', invite }) },
  move: {
    may: ['seat'],
    after: start,
    fields: ({ seats }) => ({ move: 'roll', ticket: seats[0].ticket }),
  },
  leave: { may: PLAYERS, fields: () => ({ match: 0 }) },
  resign: { may: PLAYERS, after: start, fields: () => ({ match: 1 }) },
  'call-off': { may: PLAYERS, after: start, fields: () => ({ match: 1 }) },
  drop: { may: ['other seat'], after: startWithBot, fields: () => ({ seat: 0, match: 1 }) },
  rename: { may: PLAYERS, fields: () => ({ name: 'Eve' }) },
  offer: { may: PLAYERS, after: finish, fields: () => ({ kind: 'rematch', match: 1 }) },
  accept: { may: ['seat'], after: offerDraw(1), fields: ({ offer }) => ({ offer: offer.id }) },
  decline: { may: PLAYERS, after: offerDraw(1), fields: ({ offer }) => ({ offer: offer.id }) },
  chat: { may: PLAYERS, fields: () => ({ text: 'hello' }) },
  bot: { may: ['host'], fields: () => ({ bot: 'hold-at-20' }) },
  start: { may: ['host'] },
  end: { may: ['host'], settings: CASINO, after: start, fields: () => ({ match: 1 }) },
  remove: { may: ['host'], fields: () => ({ seat: 0 }) },
  reopen: { may: ['host'], after: start, fields: () => ({ seat: 0 }) },
  configure: { may: ['host'], fields: () => ({ listed: true }) },
  say: {
    may: ['spectator', 'removed', 'host'],
    after: start,
    fields: () => ({ name: 'Eve', text: 'hello' }),
  },
  show: { may: [], settings: GOMOKU, fields: () => ({ key: 'a guess' }) },
  'clear-chat': { may: ['host'] },
  silence: { may: ['host'], fields: () => ({ person: '0123456789ab' }) },
  unsilence: { may: ['host'] },
  commentator: { may: ['host'], settings: GOMOKU },
  invitation: { may: ['host'] },
  delete: { may: ['host'] },
};

/** Two players and a free seat, whose occupant the host has removed. `invite` is the old one. */
async function stage({ table }, settings = { game: 'pig' }) {
  const isForTwo = settings === GOMOKU;
  const made = await table({ ...settings, seats: isForTwo ? 2 : 4 }, ['Ada', 'Bo']);
  if (!isForTwo) {
    await made.command(made.host, { type: 'remove', seat: await made.sit('Cy') });
  }
  const [seat, other, removed] = made.tokens;
  const tokens = { spectator: newToken(), removed, 'other seat': other, seat, host: made.host };
  return { made, tokens };
}

const WAYS = {
  HTTP: async ({ call }, made, token, command) =>
    (await call('POST', `${made.path}/commands`, token, command)).body,
  socket: async ({ join }, made, token, command) => {
    const talk = await join(made, ...(token ? [token] : []));
    // Deleting closes every socket, the host's too.
    return talk.command(command).catch(() => talk.frames.at(-1));
  },
};

test('the matrix has every command', () => {
  const types = Command.options.map(({ entries }) => entries.type.literal);
  expect(Object.keys(CASES).sort()).toEqual(types.sort());
});

describe.each(Object.entries(WAYS))('by %s', (_, give) => {
  test.each(Object.entries(CASES))(
    '%s is carried out for its roles only',
    async (type, { may, settings, after, fields }) => {
      const pass = stopClock();
      const caller = visitor();
      async function prepare() {
        const { made, tokens } = await stage(caller, settings);
        await after?.(made);
        const command = { type, ...fields?.(await made.view(), made) };
        return { made, by: (role) => give(caller, made, tokens[role], command) };
      }

      const shared = await prepare();
      const before = await rowsOf(shared.made);
      for (const role of ROLES.filter((role) => !may.includes(role) && !PLAYERS.includes(role))) {
        expect((await shared.by(role)).error?.code, role).toBeOneOf(BARRED);
      }
      expect(await rowsOf(shared.made)).toEqual(before);
      for (const role of PLAYERS.filter((role) => !may.includes(role))) {
        expect((await shared.by(role)).error?.code, role).toMatch(
          /not-(host|your|absent|commentator)|players-apart/,
        );
      }
      // Long enough for a seat to count as abandoned.
      if (type === 'reopen' || type === 'drop') pass(6 * 60_000);
      for (const [index, role] of may.entries()) {
        const { by } = index === 0 || may === ROLES ? shared : await prepare();
        expect((await by(role)).error, role).toBeUndefined();
      }
    },
  );
});

test('a socket loses its seat and the chat the moment that its player is removed', async () => {
  const { table, join, call } = visitor();
  const made = await table({ game: 'pig', seats: 3 }, ['Ada', 'Bo']);
  const [ada, bo] = [await join(made, made.tokens[0]), await join(made, made.tokens[1])];
  await made.command(made.host, { type: 'remove', seat: 1 });
  await ada.command({ type: 'chat', text: 'between us' });
  expect((await bo.command({ type: 'chat', text: 'hi' })).error.code).toBe('not-seated');
  expect(JSON.stringify(bo.frames)).not.toContain('between us');
  expect((await call('GET', `${made.path}/chat`, made.tokens[1])).status).toBe(403);
  expect((await call('GET', `${made.path}/chat`, made.tokens[0])).body.chat).toHaveLength(1);
});

test('no secret is in a view, record, page, frame or the lobby, and no token in storage', async () => {
  const { table, join, call, fetch } = visitor();
  const made = await table({ game: 'pig', listed: true });
  const watcher = await join(made);
  for (const name of ['Ada', 'Bo']) await made.sit(name);
  const ada = await join(made, made.tokens[0], made.host);
  await made.command(made.tokens[0], { type: 'chat', text: 'between us' });
  const { seq } = await made.play('roll', 'roll', 'roll');
  await expect.poll(() => watcher.events().at(-1)?.seq).toBe(seq);

  const rows = await rowsOf(made);
  const { hostHash, seatHashes, diceSecret } = JSON.parse(rows.find((row) => row.secrets).secrets);
  const lobby = (await call('GET', '/lobby')).body;
  const page = await (await fetch(made.url)).text();
  const everyone = JSON.stringify([
    await made.view(made.host),
    await made.record(),
    watcher.frames,
    lobby,
    page,
  ]);
  const tokens = [made.host, ...made.tokens];
  for (const secret of [...tokens, made.invite, diceSecret, hostHash, ...seatHashes]) {
    expect(everyone + JSON.stringify(ada.frames)).not.toContain(secret);
  }
  expect(everyone).not.toContain('between us');
  for (const token of tokens) expect(JSON.stringify(rows)).not.toContain(token);
});

describe('fuzzing', () => {
  const fieldNames = Command.options.flatMap(({ entries }) => Object.keys(entries));
  const command = fc
    .tuple(fc.constantFrom(...Object.keys(CASES)), fields(fieldNames))
    .map(([type, rest]) => ({ ...rest, type }));
  const ENDING = ['delete', 'leave', 'resign', 'remove', 'end'];
  const RUNS = { seed: 8, numRuns: 190 };

  async function underWay(settings = GOMOKU) {
    stopClock();
    const caller = visitor();
    const made = await caller.table(settings, ['Ada', 'Bo']);
    for (const token of made.tokens) await made.view(token);
    return { caller, made };
  }

  test('no request of a stranger is a 5xx or changes anything', async () => {
    const { caller, made } = await underWay();
    const before = await rowsOf(made);
    const route = fc.oneof(
      fc.constantFrom('/seats', '/moves', '/commands', '/commands'),
      fc.webPath(),
    );
    const send = async (path, body, token) => {
      const answer = await caller.call('POST', made.path + path, token, body);
      expect(answer.status).toBeLessThan(500);
      if (answer.status !== 200) expect(answer.body.error.code).toMatch(/^[a-z-]+$/);
    };
    await fc.assert(
      fc.asyncProperty(route, textOf(command), fc.option(fc.base64String({ maxLength: 48 })), send),
      RUNS,
    );
    expect(await rowsOf(made)).toEqual(before);
  });

  test('no new table is a 5xx', async () => {
    const { call } = visitor();
    const settings = fc.record(
      {
        game: fc.oneof(fc.constantFrom('gomoku', 'pig', 'craps', 'three-dice', 'frogs'), word),
        options: fields([
          'size',
          'rule',
          'opening',
          'position',
          'target',
          'mode',
          'rounds',
          'dice',
          'level',
        ]),
        seats: value,
        clock: fields(['initialMs', 'incrementMs', 'perMoveMs']),
      },
      { requiredKeys: ['game'] },
    );
    const create = async (body) => {
      expect((await call('POST', '/tables', newToken(), body)).status).toBeOneOf([201, 400]);
    };
    await fc.assert(fc.asyncProperty(textOf(settings), create), RUNS);
  });

  test.each([GOMOKU, CASINO, { game: 'frogs' }])(
    'each frame of a $game player and host is answered, and a refused one changes nothing',
    async (settings) => {
      const { caller, made } = await underWay({ ...settings, seats: 2 });
      const talk = await caller.join(made, made.tokens[0], made.host);
      const { ticket } = (await made.view()).seats[0];
      const move = fc.record({
        type: fc.constant('move'),
        ticket: fc.constant(ticket),
        move: value,
      });
      const frame = fc.record({
        type: fc.constant('command'),
        id: fc.nat(),
        as: fc.nat(2),
        command: fc.oneof(
          command.filter(({ type }) => !ENDING.includes(type)),
          move,
        ),
      });
      const send = async (text) => {
        const seen = talk.events().length;
        talk.send(text);
        const { error } = await talk.answer();
        if (!error) return;
        expect(error.code).not.toBeOneOf(['server-error', 'too-fast']);
        expect(talk.events()).toHaveLength(seen);
      };
      await fc.assert(fc.asyncProperty(textOf(frame), send), RUNS);
      expect((await made.view()).seq).toBe(talk.events().at(-1)?.seq ?? talk.frames[0].view.seq);
    },
  );
});
