import { describe, expect, test } from 'vitest';
import { newToken } from '../../../client/random.ts';
import { KEPT_CHAT_LINES, MAX_NAME_LENGTH } from '../../../core/limits.ts';
import { CASINO, FIVE, sitting } from './sitting.ts';

const chatOf = ({ service }, token) => service.room.reader.chat(token).chat.map(({ text }) => text);
const say = (table, seat, text) => table.send(seat, { type: 'chat', text });

describe('chat', () => {
  test('is read only by those who sat there when it was said, by request and by socket', async () => {
    const table = sitting({ game: 'pig', seats: 3 });
    const [ann, bob] = table.tokens;
    say(table, 1, 'between us');
    table.send(1, { type: 'leave' });
    const stranger = newToken();
    table.sit(stranger);
    say(table, 0, 'hello, stranger');
    table.service.crash();
    const connection = table.client([stranger]);
    await table.world.run(100);
    expect(chatOf(table, stranger)).toEqual(['hello, stranger']);
    expect(connection.standing().chat.map(({ text }) => text)).toEqual(['hello, stranger']);

    table.sit(bob);
    expect(chatOf(table, bob)).toEqual(['between us']);
    expect(chatOf(table, ann)).toEqual(['between us', 'hello, stranger']);
  });

  test("stays its speaker's, whatever their seat and name", () => {
    const table = sitting({ game: 'pig', seats: 4 });
    const [, bob] = table.tokens;
    say(table, 1, 'mine');
    table.send(1, { type: 'leave' });
    table.sit();
    table.sit(bob, { name: 'Robert' });
    expect(table.service.room.reader.chat(bob).chat).toMatchObject([
      { person: table.view.seats[2].person },
    ]);
  });

  test('keeps its latest lines', () => {
    const table = sitting({ game: 'gomoku' });
    chatOf(table, table.tokens[0]);
    for (let line = 0; line <= KEPT_CHAT_LINES; line++) say(table, 0, String(line));
    const kept = chatOf(table, table.tokens[1]);
    expect([kept.length, kept[0]]).toEqual([KEPT_CHAT_LINES, '1']);
  });
});

describe('a person', () => {
  test('keeps their wins through leaving, and a newcomer of the same name gets none', () => {
    const table = sitting({ game: 'gomoku' });
    const [winner] = table.tokens;
    const { person } = table.view.seats[0];
    table.play(...FIVE);
    for (const seat of [0, 1]) table.send(seat, { type: 'leave' });
    table.service.crash();
    table.sit(newToken(), { name: 'P0' });
    table.sit(winner, { name: 'Renamed' });
    expect(table.view.seats).toMatchObject([
      { name: 'P0 (2)', wins: 0 },
      { name: 'Renamed', wins: 1, person },
    ]);
    expect(table.view.result.people[0]).toEqual([person]);
  });

  test('has another id at each table, which their connection is told', async () => {
    const token = newToken();
    const idAt = async (seed) => {
      const table = sitting({ game: 'gomoku' }, 0, seed);
      const connection = table.client([token]);
      await table.world.run(100);
      const [person] = connection.standing().role.people;
      table.sit(token);
      expect(table.view.seats[0].person).toBe(person);
      table.world.restore();
      return person;
    };
    expect(await idAt(1)).not.toBe(await idAt(2));
  });

  test('is told apart from others of the same name, however it is written', () => {
    const table = sitting({ game: 'pig', seats: 8 }, 0);
    const longest = '🐸'.repeat(MAX_NAME_LENGTH);
    for (const name of ['Ann', 'ANN', 'Ａｎｎ', longest, longest]) table.sit(newToken(), { name });
    const names = table.view.seats.flatMap((player) => player?.name ?? []);
    expect(names).toEqual(['Ann', 'ANN (2)', 'Ａｎｎ (3)', longest, `${'🐸'.repeat(20)} (2)`]);
  });

  test('can be renamed, in a running match and not in a finished one', () => {
    const table = sitting({ game: 'gomoku' });
    table.send(0, { type: 'rename', name: 'P1' });
    expect(table.view.match.players.map(({ name }) => name)).toEqual(['P1 (2)', 'P1']);
    table.play(...FIVE);
    table.send(0, { type: 'rename', name: 'Later' });
    expect(table.view).toMatchObject({
      seats: [{ name: 'Later', wins: 1 }, {}],
      match: { names: ['P1 (2)', 'P1'] },
    });
  });

  test('keeps their moves when another takes their seat', () => {
    const table = sitting({ ...CASINO, seats: 2 });
    const { person } = table.view.seats[1];
    table.move(1, 'bet field 10');
    table.send(1, { type: 'leave' });
    table.sit();
    table.move(1, 'bet field 20');
    const movers = [person, table.view.seats[1].person];
    expect(table.view.match.recent.map((move) => move.person)).toEqual(movers);
    expect(table.service.room.reader.record().moves.map((move) => move.person)).toEqual(movers);
  });
});

describe('someone who is removed', () => {
  test('gets every bet back, where one who leaves forfeits their line bet', () => {
    const table = sitting({ ...CASINO, seats: 3 }, 3);
    table.reachPoint([1, 2]);
    const before = table.view.seats.map(({ score }) => score);
    table.send('host', { type: 'remove', seat: 1 });
    table.send(2, { type: 'leave' });
    expect(table.view.match.players.slice(1).map(({ score }) => score)).toEqual([
      before[1],
      before[2] - 10,
    ]);
    table.send('host', { type: 'end' });
    expect(table.fault()).toBeNull();
  });

  test('sits out the rest of a casino match, so that no bet is refunded twice', () => {
    const table = sitting({ ...CASINO, seats: 2 });
    const { invite } = table.send('host', { type: 'remove', seat: 1 });
    expect(table.sit(table.tokens[1], { invite })).toBe('match-under-way');
    table.send('host', { type: 'end' });
    expect(table.sit(table.tokens[1], { invite })).toEqual({ seat: 1 });
  });

  test('is not the host, whose own removal is no way to take a bet down', () => {
    const table = sitting({ ...CASINO, seats: 2 }, 1);
    table.sit(table.host);
    table.reachPoint([1]);
    const { score } = table.view.seats[1];
    table.send('host', { type: 'remove', seat: 1 });
    expect(table.view.match.players[1].score).toBe(score - 10);
  });

  test('is told, and needs the new invitation even at a listed table', async () => {
    const table = sitting({ game: 'pig', seats: 3, listed: true });
    const [, token] = table.tokens;
    const connection = table.client([token]);
    await table.world.run(100);
    const { invite } = table.send('host', { type: 'remove', seat: 1 });
    await table.world.run(100);
    expect(connection.standing().role).toMatchObject({ seats: [null], removed: true });
    expect(table.sit(token)).toBe('removed');
    expect(table.sit(token, { invite })).toEqual({ seat: 1 });
    await table.world.run(100);
    expect(connection.standing().role.removed).toBeUndefined();
  });
});
