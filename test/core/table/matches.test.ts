import { describe, expect, test } from 'vitest';
import { COUNTDOWN_MS } from '../../../core/games/frogs/race.ts';
import { gomokuRules } from '../../../core/games/gomoku/rules.ts';
import { MATCHES_PER_PAGE } from '../../../core/limits.ts';
import { replay } from '../../../core/records/replay.ts';
import { LONG_ABSENCE_MS } from '../../../core/table/absence.ts';
import { FIVE, sitting } from './sitting.ts';

function rematch(table, extra = {}) {
  for (const seat of [0, 1]) table.send(seat, { type: 'offer', kind: 'rematch', ...extra });
}

const beat = (table, loser) => table.send(loser, { type: 'resign' });

test('a match stays as it was, with its own players, whatever follows', () => {
  const table = sitting({ game: 'gomoku' });
  table.play(...FIVE);
  const first = table.service.room.reader.record();
  const [summary] = table.service.room.reader.matches().matches;
  table.send(1, { type: 'leave' });
  table.sit();
  table.send(0, { type: 'rename', name: 'Other' });
  rematch(table);
  table.play('h8');
  table.service.crash();
  const { room } = table.service;
  expect(room.reader.record(1)).toEqual(first);
  expect(room.reader.record()).toMatchObject({ match: 2, moves: [{ move: 'h8' }], result: null });
  expect(room.reader.matches()).toMatchObject({ matches: [summary, { number: 2, result: null }] });
  for (const missing of [0, 3]) expect(room.reader.record(missing).error.code).toBe('no-match');
});

test('matches are listed a page at a time', () => {
  const table = sitting({ game: 'gomoku' });
  for (let count = 0; count < MATCHES_PER_PAGE; count++) {
    beat(table, 0);
    expect(table.service.room.reader.matches().next).toBeUndefined();
    rematch(table);
  }
  const { matches, next } = table.service.room.reader.matches();
  expect([matches.length, matches.at(-1).number]).toEqual([MATCHES_PER_PAGE, next]);
  expect(table.service.room.reader.matches(next)).toEqual({
    matches: [expect.objectContaining({ number: next + 1 })],
  });
});

test('a record says which moves were taken back', () => {
  const table = sitting({ game: 'gomoku' });
  table.play('h8', 'a1', 'i8', 'a2');
  table.send(1, { type: 'offer', kind: 'takeback' });
  table.answer(0, 'accept');
  table.play('b2');
  expect(table.service.room.reader.record().takebacks).toEqual([{ from: 4, to: 3 }]);
});

test('a stored move stands, though the rules would now refuse it', () => {
  const table = sitting({ game: 'gomoku', options: { rule: 'renju' } });
  const { seq, at } = table.view;
  const offCentre = { type: 'moved', seat: 0, move: 'a1', seq: seq + 1, at };
  table.service.store.save({ entry: { seq: seq + 1, events: JSON.stringify([offCentre]) } });
  table.service.crash();
  table.play('h8');
  expect(replay(gomokuRules, table.service.room.reader.record()).at(-1).moves).toEqual([
    'a1',
    'h8',
  ]);
  expect(table.fault()).toMatchObject({ ply: 1 });
});

describe('a series', () => {
  test('ends with the first to its number of wins, and a rematch begins another', () => {
    const table = sitting({ game: 'gomoku', firstTo: 2 });
    const [ann, bob] = table.view.seats.map(({ person }) => person);
    for (const loser of [1, 0]) {
      beat(table, loser);
      rematch(table);
    }
    for (const seat of [0, 1]) table.send(seat, { type: 'offer', kind: 'draw' });
    expect(table.view.series).toEqual({ wins: { [ann]: 1, [bob]: 1 }, winner: null });
    rematch(table);
    beat(table, 0);
    expect(table.view.series).toEqual({ wins: { [ann]: 1, [bob]: 2 }, winner: bob });
    rematch(table);
    expect(table.view).toMatchObject({ firstTo: 2, seats: [{ wins: 1 }, { wins: 2 }] });
    expect(table.view.series).toEqual({ wins: {}, winner: null });
  });

  test('goes on when a player returns, and begins again against somebody else', () => {
    const table = sitting({ game: 'gomoku', firstTo: 3 });
    const [, bob] = table.tokens;
    const winAgainst = (token) => {
      table.send(1, { type: 'leave' });
      table.sit(token);
      rematch(table);
      return Object.values(table.view.series.wins);
    };
    expect([winAgainst(bob), winAgainst(bob), winAgainst(undefined)]).toEqual([[1], [2], []]);
  });

  test('is set between series only, and counts from then', () => {
    const table = sitting({ game: 'gomoku' });
    const setFirstTo = (firstTo) => table.send('host', { type: 'configure', firstTo });
    expect(setFirstTo(1)).toBe('match-under-way');
    beat(table, 1);
    expect([setFirstTo(2), table.view.series]).toEqual([{}, { wins: {}, winner: null }]);
    rematch(table);
    beat(table, 1);
    expect([setFirstTo(1), setFirstTo(0), setFirstTo(2)]).toEqual([
      'series-under-way',
      'series-under-way',
      {},
    ]);
    rematch(table);
    beat(table, 1);
    setFirstTo(0);
    expect([table.view.firstTo, table.view.series]).toEqual([undefined, undefined]);
  });

  test('is not reset by a losing host who stands up', () => {
    const table = sitting({ game: 'gomoku', firstTo: 3 }, 1);
    table.sit(table.host);
    beat(table, 1);
    table.send(1, { type: 'leave' });
    expect(table.send('host', { type: 'configure', firstTo: 4 })).toBe('series-under-way');
  });
});

describe('a race', () => {
  test('cannot be voided once somebody has finished', async () => {
    const table = sitting({ game: 'frogs', seats: 3, options: { level: '1v1' } }, 3);
    table.showUp();
    await table.world.run(120_000);
    table.send(1, { type: 'nudge' });
    for (const move of ['1', '3', '2']) table.move(0, move);
    await table.world.run(LONG_ABSENCE_MS - 60_000);
    expect(table.send('host', { type: 'reopen', seat: 2 })).toBe('within-time');
    expect(table.send(1, { type: 'call-off' })).toBe('within-time');
    await table.world.run(60_000);
    expect(table.view.result.winners).toEqual([0]);
  });

  test('counts down once every racer is there, and no clock or timer runs before', async () => {
    const table = sitting({ game: 'frogs', seats: 2, clock: { perMoveMs: 2000 } });
    await table.world.run(60_000);
    expect([table.view.match.opensAt, table.move(1, '3')]).toEqual([null, 'not-yet']);
    table.showUp();
    await table.world.run(COUNTDOWN_MS - 1);
    expect(table.move(1, '3')).toBe('not-yet');
    await table.world.run(501);
    expect(table.move(1, '3')).toEqual({});
    expect(table.service.room.reader.record().moves).toMatchObject([{ elapsedMs: 500 }]);
    expect(table.view.seats.map(({ out }) => out)).toEqual([false, false]);
  });

  test('moves to the next level when all agree, and each match keeps its own', () => {
    const table = sitting({ game: 'frogs', seats: 2, options: { level: 23 } });
    for (const seat of [0, 1]) beat(table, seat);
    table.send(0, { type: 'offer', kind: 'rematch', next: true });
    expect(table.send(1, { type: 'offer', kind: 'rematch' })).toBe('offer-open');
    table.answer(1, 'accept');
    expect([1, 2].map((match) => table.service.room.reader.record(match).options.level)).toEqual([
      '23',
      '24',
    ]);
    for (const seat of [0, 1]) beat(table, seat);
    expect(table.send(0, { type: 'offer', kind: 'rematch', next: true })).toBe('no-next-level');
  });
});
