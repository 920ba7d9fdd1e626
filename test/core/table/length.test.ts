import { expect, test } from 'vitest';
import { games } from '../../../core/games/catalog.ts';
import { COUNTDOWN_MS } from '../../../core/games/frogs/race.ts';
import { MAX_RACE_MOVES } from '../../../core/games/frogs/rules.ts';
import { MAX_MOVES_PER_MATCH } from '../../../core/limits.ts';
import { verifyRecord } from '../../../core/records/verify.ts';
import { LONG_ABSENCE_MS } from '../../../core/table/absence.ts';
import {
  EVENTS_FOR_EXTRAS,
  FIRST_FREE_MOVES,
  MAX_PARTICIPANTS,
} from '../../../core/table/length.ts';
import { CASINO, FIVE, sitting } from './sitting.ts';

/** Wakes the table from a snapshot that says that its match has had this many events and moves. */
function age({ service, view }, events, ply = view.match.ply) {
  const seq = view.match.seq + events;
  const snapshot = { ...view, seq, match: { ...view.match, ply } };
  service.store.save({ entry: { seq, events: '[]', snapshot } });
  service.crash();
}

test('a match that reaches its limit goes to the leader, and a rematch starts afresh', () => {
  const table = sitting({ game: 'three-dice', options: { rounds: 100 } });
  table.showUp();
  const scores = () => table.view.seats.map(({ score }) => score);
  while (scores()[0] === scores()[1]) table.play('roll', 'roll');
  age(table, MAX_MOVES_PER_MATCH, MAX_MOVES_PER_MATCH - 1);
  table.play('roll');
  const leader = scores().indexOf(Math.max(...scores()));
  expect(table.view.result).toMatchObject({ winners: [leader], reason: 'too-long' });
  expect(verifyRecord(games['three-dice'], table.service.room.reader.record()).fault).toBeNull();
  for (const seat of [0, 1]) table.send(seat, { type: 'offer', kind: 'rematch' });
  table.play('roll');
  expect(table.view).toMatchObject({ status: 'playing', match: { number: 2 } });
});

test('bots reach the limit too', async () => {
  const table = sitting({ game: 'pig' }, 0);
  for (const _ of table.view.seats) table.send('host', { type: 'bot', bot: 'hold-at-20' });
  age(table, MAX_MOVES_PER_MATCH, MAX_MOVES_PER_MATCH - 3);
  table.send(null, { type: 'nudge' });
  await table.world.run(10_000);
  expect(table.view).toMatchObject({
    result: { reason: 'too-long' },
    match: { ply: MAX_MOVES_PER_MATCH },
  });
});

test('offers and settings cannot be repeated until a lost match is drawn', () => {
  const table = sitting({ game: 'gomoku' });
  age(table, EVENTS_FOR_EXTRAS - 1);
  expect(table.send(1, { type: 'offer', kind: 'draw' })).toEqual({});
  expect(table.answer(1, 'decline')).toEqual({});
  expect(table.send(1, { type: 'offer', kind: 'draw' })).toBe('match-too-long');
  expect(table.send('host', { type: 'configure', listed: true })).toBe('match-too-long');
  table.play(...FIVE);
  expect(table.view.result).toMatchObject({ winners: [0], reason: 'five' });
});

test('someone who repeats bets is stopped, and has brought the end no nearer', () => {
  const table = sitting({ ...CASINO, seats: 2 });
  const betOrDown = (count) => table.move(0, count % 2 === 0 ? 'bet field 5' : 'down field');
  for (let count = 0; count < FIRST_FREE_MOVES; count++) expect(betOrDown(count)).toEqual({});
  expect(betOrDown(0)).toBe('match-too-long');
  table.send(0, { type: 'leave' });
  table.sit(table.tokens[0]);
  expect([betOrDown(0), table.move(1, 'bet field 5')]).toEqual(['match-too-long', {}]);
  age(table, MAX_MOVES_PER_MATCH, MAX_MOVES_PER_MATCH);
  table.play('roll');
  expect(table.view.status).toBe('playing');
});

test('a casino match takes only so many people, and those who have played can still return', () => {
  const table = sitting({ ...CASINO, seats: 2 });
  const [, first] = table.tokens;
  for (let count = 2; count < MAX_PARTICIPANTS; count++) {
    table.send(1, { type: 'leave' });
    table.sit();
  }
  table.send(1, { type: 'leave' });
  expect([table.sit(), table.sit(first)]).toEqual(['match-too-long', { seat: 1 }]);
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

test('a full table of racers runs out of moves before the match does', async () => {
  const table = sitting({ game: 'frogs', seats: 8 }, 8);
  table.showUp();
  await table.world.run(COUNTDOWN_MS);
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
