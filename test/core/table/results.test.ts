import { describe, expect, test } from 'vitest';
import { newToken } from '../../../client/random.ts';
import { games } from '../../../core/games/catalog.ts';
import { verifyRecord } from '../../../core/records/verify.ts';
import { resultText } from '../../../core/result-text.ts';
import { verdictOf } from '../../../core/results.ts';
import { LONG_ABSENCE_MS } from '../../../core/table/absence.ts';
import { CASINO, FIVE, sitting } from './sitting.ts';

const wins = ({ view }) => view.seats.map((player) => player?.wins);
const said = ({ view }) => resultText(view.result, view.match.players);

/** The first table, of those that the seeds give, at which the dice fall as a test needs. */
function whereDiceFall(settings, seated, play, isWanted) {
  for (let seed = 1; ; seed++) {
    const table = sitting(settings, seated, seed);
    play(table);
    if (isWanted(table.view)) return table;
    table.world.restore();
  }
}

function rollOut(table) {
  while (table.view.status === 'playing') table.play('roll');
}

test('everyone is ranked: those who stayed by score, then those who left, the last first', () => {
  const table = sitting({ game: 'pig', options: { target: 20 }, seats: 5 }, 5);
  for (const seat of [3, 4]) table.send(seat, { type: 'resign' });
  const banked = (seat) => table.view.seats[seat].score;
  while (table.view.status === 'playing') {
    const { seat, rolls } = table.view.state.turn;
    const rollsOn = seat === 2 || (seat === 1 && banked(1) === 0 && rolls.length === 0);
    table.play(rollsOn && banked(1) > 0 === (seat === 2) ? 'roll' : 'hold');
  }
  expect(table.view.result).toMatchObject({ winners: [2], ranks: [[2], [1], [0], [4], [3]] });
  expect([said(table), table.fault()]).toEqual(['P2 won', null]);
});

test('at the casino a leaver with the most chips comes first, and not whoever has their seat', () => {
  const table = whereDiceFall(
    { ...CASINO, seats: 2 },
    2,
    (table) => [table.move(1, 'bet field 100'), table.play('done', 'roll')],
    ({ seats }) => seats[1].score > 1000,
  );
  const people = table.view.seats.map(({ person }) => person);
  const [, leaver] = table.tokens;
  table.send('host', { type: 'remove', seat: 1 });
  const { invite } = table.send('host', { type: 'invitation' });
  table.sit(newToken(), { invite });
  table.send('host', { type: 'end' });
  expect(table.view.result).toMatchObject({
    ranks: [[1], [0, 1]],
    people: [[people[1]], [people[0], table.view.seats[1].person]],
  });
  expect([said(table), wins(table), table.fault()]).toEqual(['P1 won', [0, 0], null]);
  table.send(0, { type: 'leave' });
  table.sit(leaver, { invite });
  expect(wins(table)).toEqual([1, 0]);
});

describe('alone at dice there is a tally and no winner', () => {
  test.each([
    ['craps', { game: 'craps', options: { rounds: 1 }, seats: 1 }, rollOut],
    ['three dice', { game: 'three-dice', seats: 1 }, (table) => table.play('roll', 'stop')],
    ['the casino', { ...CASINO, seats: 1 }, (table) => table.send('host', { type: 'end' })],
  ])('at %s', (_, settings, finish) => {
    const table = sitting(settings, 1);
    finish(table);
    expect(table.view.result).toMatchObject({ winners: [], ranks: [[0]] });
    expect([verdictOf(table.view.result), wins(table), table.fault()]).toEqual([
      'tally',
      [0],
      null,
    ]);
  });
});

test('equal points are a tie, which is a win for nobody', () => {
  const settings = { game: 'three-dice', options: { rounds: 3 }, seats: 3 };
  const table = whereDiceFall(settings, 3, rollOut, ({ seats }) =>
    seats.every(({ score }) => score === 1),
  );
  expect(table.view.result.ranks).toEqual([[0, 1, 2]]);
  expect([said(table), wins(table), table.fault()]).toEqual([
    'P0, P1, and P2 tied',
    [0, 0, 0],
    null,
  ]);
});

test('a match that is decided on points says so, though its last thrower resigned', () => {
  const table = sitting({ game: 'three-dice', options: { rounds: 1 }, seats: 3 }, 3);
  table.play('roll', 'roll');
  table.send(2, { type: 'resign' });
  expect([table.view.result.reason, table.view.result.ranks.at(-1), table.fault()]).toEqual([
    'points',
    [2],
    null,
  ]);
});

describe('a seat that changes hands', () => {
  async function reopened() {
    const table = sitting({ game: 'gomoku', firstTo: 1 });
    table.play('h8');
    await table.world.run(LONG_ABSENCE_MS);
    return { table, ...table.send('host', { type: 'reopen', seat: 1 }) };
  }

  test('makes the match count for nobody, which its record cannot hide', async () => {
    const { table, invite } = await reopened();
    table.sit(newToken(), { invite });
    table.send(1, { type: 'resign' });
    expect(table.view.result).toMatchObject({
      winners: [],
      uncounted: 'changed-hands',
      ranks: [[0, 1, 1]],
    });
    expect([wins(table), table.view.series.winner, table.fault()]).toEqual([[0, 0], null, null]);
    const record = table.service.room.reader.record();
    const result = { ...record.result, winners: [0], uncounted: undefined };
    expect(verifyRecord(games.gomoku, { ...record, result }).fault.code).toBe('wrong-result');
  });

  test('has not if its own player returns to it', async () => {
    const { table } = await reopened();
    expect(table.sit(table.tokens[1], { invite: undefined })).toEqual({ seat: 1 });
    table.send(0, { type: 'resign' });
    expect([wins(table), table.fault()]).toEqual([[0, 1], null]);
  });
});

test.each([{ ranks: [[1], [0]] }, { people: [] }, { alone: true }])(
  'a record that claims %j is caught',
  (claim) => {
    const table = sitting({ game: 'gomoku' });
    table.play(...FIVE);
    const record = table.service.room.reader.record();
    const { fault } = verifyRecord(games.gomoku, {
      ...record,
      result: { ...record.result, ...claim },
    });
    expect(fault.code).toBe('wrong-result');
  },
);

test.each(['three-dice', 'craps', 'frogs'])(
  'a table of %s made for two is never played at alone',
  (game) => {
    const table = sitting({ game, seats: 2 }, 1);
    expect(table.send('host', { type: 'start' })).toBe('too-few-players');
    table.sit();
    table.send(1, { type: 'leave' });
    table.send(0, { type: 'resign' });
    expect(table.send(0, { type: 'offer', kind: 'rematch' })).toBe('too-few-players');
  },
);
