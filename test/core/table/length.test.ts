import { expect, test } from 'vitest';
import { games } from '../../../core/games/catalog.ts';
import { MAX_RACE_MOVES } from '../../../core/games/frogs/rules.ts';
import { MAX_EVENTS_PER_MATCH } from '../../../core/limits.ts';
import { verifyRecord } from '../../../core/records/verify.ts';
import { LONG_ABSENCE_MS } from '../../../core/table/commands/seats.ts';
import { FIVE, sitting } from './sitting.ts';

/** Wakes the table from a snapshot that says that its match has had this many events. */
function age({ service, view }, events) {
  const seq = view.match.seq + events;
  service.store.save({ entry: { seq, events: '[]', snapshot: { ...view, seq } } });
  service.crash();
}

test('a match that reaches its limit goes to the leader, and a rematch starts afresh', () => {
  const table = sitting({ game: 'three-dice', options: { rounds: 100 } });
  table.showUp();
  const scores = () => table.view.seats.map(({ score }) => score);
  while (scores()[0] === scores()[1]) table.play('roll', 'roll');
  age(table, MAX_EVENTS_PER_MATCH - 1);
  table.play('roll');
  const leader = scores().indexOf(Math.max(...scores()));
  expect(table.view.result).toEqual({ winners: [leader], reason: 'too-long' });
  expect(verifyRecord(games['three-dice'], table.service.room.record()).fault).toBeNull();
  for (const seat of [0, 1]) table.send(seat, { type: 'offer', kind: 'rematch' });
  table.play('roll');
  expect(table.view).toMatchObject({ status: 'playing', match: { number: 2 } });
});

test('bots reach the limit too', async () => {
  const table = sitting({ game: 'pig' }, 0);
  for (const _ of table.view.seats) table.send('host', { type: 'bot', bot: 'hold-at-20' });
  age(table, MAX_EVENTS_PER_MATCH - 3);
  table.send(null, { type: 'nudge' });
  await table.world.run(10_000);
  expect(table.view).toMatchObject({ result: { reason: 'too-long' }, match: { ply: 3 } });
});

test('offers and settings cannot be repeated until a lost match is drawn', () => {
  const table = sitting({ game: 'gomoku' });
  age(table, MAX_EVENTS_PER_MATCH / 2 - 1);
  expect(table.send(1, { type: 'offer', kind: 'draw' })).toEqual({});
  expect(table.answer(1, 'decline')).toEqual({});
  expect(table.send(1, { type: 'offer', kind: 'draw' })).toBe('match-too-long');
  expect(table.send('host', { type: 'configure', listed: true })).toBe('match-too-long');
  table.play(...FIVE);
  expect(table.view.result).toEqual({ winners: [0], reason: 'five' });
});

test('offering a seat that is on offer replaces the invitation and uses no event', async () => {
  const table = sitting({ game: 'gomoku' });
  await table.world.run(LONG_ABSENCE_MS);
  const first = table.send('host', { type: 'reopen', seat: 1 });
  const { seq } = table.view;
  const second = table.send('host', { type: 'reopen', seat: 1 });
  expect(table.view.seq).toBe(seq);
  expect(table.sit(undefined, first)).toBe('not-invited');
  expect(table.sit(undefined, second)).toEqual({ seat: 1 });
});

test('a full table of racers runs out of moves before the match runs out of events', () => {
  const table = sitting({ game: 'frogs', seats: 8 }, 8);
  age(table, MAX_EVENTS_PER_MATCH / 2);
  for (const seat of table.view.turn) {
    for (let count = 1; count < MAX_RACE_MOVES; count++) table.move(seat, 'restart');
    expect(table.move(seat, '3')).toEqual({});
    expect(table.move(seat, 'undo')).toBe('frogs-out-of-moves');
    expect(games.frogs.rules.moves(table.view.state, seat)).toEqual([]);
  }
  expect(table.view.status).toBe('playing');
});

test('a puzzle solved alone counts no moves against its player', () => {
  const table = sitting({ game: 'frogs' }, 1);
  for (let count = 0; count < MAX_RACE_MOVES; count++) table.play('restart');
  expect(table.move(0, '3')).toEqual({});
});
