import { describe, expect, test } from 'vitest';
import { newToken } from '../../../client/random.ts';
import { games } from '../../../core/games/catalog.ts';
import { verifyRecord } from '../../../core/records/verify.ts';
import { LONG_ABSENCE_MS } from '../../../core/table/absence.ts';
import { FIVE, sitting } from './sitting.ts';

test('sitting takes the invitation, unless the table is listed or one is the host', () => {
  const table = sitting({ game: 'pig', seats: 3 }, 0);
  expect(table.sit(newToken(), { invite: 'guess' })).toBe('not-invited');
  expect(table.sit(table.host, { invite: undefined })).toEqual({ seat: 0 });
  table.send('host', { type: 'configure', listed: true });
  expect(table.sit(newToken(), { invite: undefined })).toEqual({ seat: 1 });
});

test('a token has one seat, and a full table starts', () => {
  const table = sitting({ game: 'gomoku' });
  expect(table.view).toMatchObject({ status: 'playing', turn: [0] });
  expect(table.sit(table.tokens[1])).toEqual({ seat: 1 });
  expect(table.sit()).toBe('table-full');
});

test('the host may start early, without sitting, and the seats then stay shut', () => {
  const table = sitting({ game: 'pig', seats: 4 }, 1);
  expect(table.send('host', { type: 'start' })).toBe('too-few-players');
  table.sit();
  table.sit();
  table.send(0, { type: 'leave' });
  table.send('host', { type: 'start' });
  expect(table.view.turn).toEqual([1]);
  expect(table.sit()).toBe('match-under-way');
});

test('removing a player replaces the invitation', () => {
  const table = sitting({ game: 'gomoku' }, 1);
  const { invite } = table.send('host', { type: 'remove', seat: 0 });
  expect(table.sit()).toBe('not-invited');
  expect(table.send('host', { type: 'invitation' })).toEqual({ invite });
  expect(table.sit(newToken(), { invite })).toEqual({ seat: 0 });
});

test('a finished match keeps its names and its record while the seats change', () => {
  const table = sitting({ game: 'gomoku' });
  table.play(...FIVE);
  const record = table.service.room.reader.record();
  table.send(0, { type: 'leave' });
  table.sit();
  expect(table.view).toMatchObject({ status: 'finished', match: { names: ['P0', 'P1'] } });
  expect(table.service.room.reader.record()).toEqual(record);
});

test('a bot that the server does not run plays by its token, with no clock', () => {
  const table = sitting({ game: 'gomoku', clock: { perMoveMs: 1000 } }, 0);
  expect(table.send('host', { type: 'bot', bot: 'constructor' })).toBe('unknown-bot');
  expect(table.send('host', { type: 'bot', bot: 'master' })).toBe('bot-needs-token');
  table.tokens[0] = newToken();
  table.send('host', { type: 'bot', bot: 'master', token: table.tokens[0] });
  table.sit();
  expect(table.view.seats[0]).toMatchObject({ bot: 'master', remote: true, clock: null });
  expect(table.move(0, 'h8')).toEqual({});
});

describe('offering a seat again', () => {
  const REOPEN = { type: 'reopen', seat: 1 };

  test('revokes the old token, and the newcomer plays on', async () => {
    const table = sitting({ game: 'gomoku' });
    const [, old] = table.tokens;
    table.play('h8');
    await table.world.run(LONG_ABSENCE_MS - 1);
    expect(table.send('host', REOPEN)).toBe('not-absent');
    await table.world.run(1);
    const { invite } = table.send('host', REOPEN);
    expect(table.view.seats[1].reopened).toBe(true);
    expect(table.move(1, 'a1')).toBe('not-seated');
    expect(table.sit()).toBe('not-invited');
    expect(table.sit(newToken(), { invite })).toEqual({ seat: 1 });
    expect(table.sit(old, { invite })).toBe('table-full');
    expect(table.view.seats[1].reopened).toBeUndefined();
    expect(table.move(1, 'a1')).toEqual({});
  });

  test('is refused for a player who has been there quietly and has only just dropped', async () => {
    const table = sitting({ game: 'gomoku' });
    const connection = table.client([table.tokens[1]]);
    await table.world.run(2 * LONG_ABSENCE_MS);
    expect(table.send('host', REOPEN)).toBe('not-absent');
    connection.close();
    await table.world.run(20_000);
    table.service.hibernate();
    expect(table.send('host', REOPEN)).toBe('not-absent');
  });

  const DAY_MS = 86_400_000;

  test.each([{ perMoveMs: 3 * DAY_MS }, { initialMs: 3 * DAY_MS, incrementMs: 0 }])(
    'is refused for a player who is within %o, however slowly the host moves',
    async (clock) => {
      const table = sitting({ game: 'gomoku', clock });
      table.showUp();
      await table.world.run(3 * DAY_MS - 1);
      expect(table.send('host', REOPEN)).toBe('within-time');
      table.play('h8');
      await table.world.run(3 * DAY_MS - 1);
      expect(table.send('host', REOPEN)).toBe('within-time');
      expect(table.move(1, 'a1')).toEqual({});
    },
  );

  test('is allowed once the server has had to move for the player', async () => {
    const table = sitting({ game: 'pig', clock: { perMoveMs: DAY_MS } });
    table.showUp();
    table.play('hold');
    await table.world.run(DAY_MS);
    expect(table.send('host', REOPEN)).toBe('within-time');
    await table.world.run(1000);
    expect(table.view.seats[1].strikes).toBe(1);
    expect(table.send('host', REOPEN)).toEqual({ invite: expect.any(String) });
  });

  test('gives one who has not seen the match their whole time, from its start', async () => {
    const table = sitting({ game: 'gomoku', clock: { perMoveMs: DAY_MS } });
    table.play(...FIVE);
    table.send(1, { type: 'offer', kind: 'rematch' });
    await table.world.run(2 * DAY_MS);
    table.answer(0, 'accept');
    await table.world.run(DAY_MS - 1);
    expect(table.send('host', REOPEN)).toBe('within-time');
    await table.world.run(1);
    expect(table.send('host', REOPEN)).toEqual({ invite: expect.any(String) });
  });
});

describe('at a drop-in table', () => {
  const CASINO = { game: 'craps', options: { mode: 'casino' }, seats: 3 };

  test('one who returns gets their old stack, in whichever seat', () => {
    const table = sitting(CASINO);
    const [, leaver] = table.tokens;
    table.send('host', { type: 'start' });
    table.move(1, 'bet field 100');
    table.play('done', 'roll');
    const stack = table.view.seats[1].score;
    expect(stack).not.toBe(1000);
    table.send(1, { type: 'leave' });
    expect(table.sit()).toEqual({ seat: 1 });
    expect(table.sit(leaver)).toEqual({ seat: 2 });
    expect(table.view.seats.map(({ score }) => score)).toEqual([1000, 1000, stack]);

    table.send('host', { type: 'end' });
    expect(table.view.result).toMatchObject({
      winners: stack > 1000 ? [2] : [0, 1],
      reason: 'host-ended',
    });
    expect(verifyRecord(games.craps, table.service.room.reader.record()).fault).toBeNull();
  });

  test("a seat is never offered again, since its chips are its player's", async () => {
    const table = sitting(CASINO, 3);
    await table.world.run(LONG_ABSENCE_MS);
    expect(table.send('host', { type: 'reopen', seat: 1 })).toBe('open-table');
  });

  test('the match ends when the only one to come back cannot afford a bet', () => {
    const table = sitting({ ...CASINO, seats: 2 });
    const [, broke] = table.tokens;
    while (table.view.state.point === null) {
      if (table.view.limitAt !== null) table.play('done');
      table.move(1, 'down all');
      table.move(1, `bet pass ${table.view.seats[1].score}`);
      table.play('roll');
    }
    for (const seat of [1, 0]) table.send(seat, { type: 'leave' });
    expect(table.view.status).toBe('playing');
    table.sit(broke);
    expect(table.view.result).toMatchObject({ ranks: [[0], [0]], reason: 'out-of-chips' });
    expect(verifyRecord(games.craps, table.service.room.reader.record()).fault).toBeNull();
  });

  test('a run of bets does not keep a bot from deciding within the time to bet', async () => {
    const table = sitting({ ...CASINO, seats: 2 }, 1);
    table.send('host', { type: 'bot', bot: 'pass-line' });
    // Until there is a time to bet that waits for the bot.
    while (table.view.limitAt === null || !table.view.turn.includes(1)) {
      table.move(0, table.view.limitAt === null ? 'roll' : 'done');
      if (table.view.turn.includes(1) && table.view.limitAt === null) await table.world.run(700);
    }
    const { limitAt } = table.view;
    while (table.world.now() < limitAt) {
      expect(table.move(0, 'bet field 5')).toEqual({});
      table.move(0, 'down field');
      await table.world.run(500);
    }
    expect(table.view.limitAt).toBeNull();
  });

  test("bets do not disturb each other, but a throw makes a late bet's ticket stale", () => {
    const table = sitting(CASINO, 3);
    const { ticket } = table.view.seats[2];
    table.move(1, 'bet pass 10');
    expect(table.view.seats[2].ticket).toBe(ticket);
    table.play('done', 'done');
    const late = table.view.seats[2].ticket;
    table.play('roll');
    expect(table.move(2, 'bet field 10', { ticket: late })).toBe('stale-ticket');
  });

  test('the time to bet ends by itself, and is no strike', async () => {
    const table = sitting({ ...CASINO, seats: 2, clock: { perMoveMs: 60_000 } });
    table.showUp();
    while (table.view.limitAt === null) table.play('roll');
    expect(table.view.seats.map(({ clock }) => clock.since)).toEqual([null, null]);
    await table.world.run(table.view.limitAt - table.world.now());
    expect(table.view.limitAt).toBeNull();
    expect(table.view.seats.map(({ strikes }) => strikes)).toEqual([0, 0]);
  });
});
