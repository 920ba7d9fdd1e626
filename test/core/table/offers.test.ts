import { describe, expect, test } from 'vitest';
import { COUNTDOWN_MS } from '../../../core/games/frogs/race.ts';
import { OFFER_PAUSE_MS } from '../../../core/table/reducers/offers.ts';
import { FIVE, sitting } from './sitting.ts';

const DRAW = { type: 'offer', kind: 'draw' };
const TAKEBACK = { type: 'offer', kind: 'takeback' };
const REMATCH = { type: 'offer', kind: 'rematch' };

describe('a draw', () => {
  test('needs everyone still playing', () => {
    const table = sitting({ game: 'pig', seats: 4 }, 4);
    table.send(3, { type: 'resign' });
    table.send(0, DRAW);
    expect(table.answer(0, 'accept')).toBe('not-your-offer');
    expect(table.answer(3, 'decline')).toBe('not-your-offer');
    table.answer(1, 'accept');
    expect(table.view.status).toBe('playing');
    table.send(2, DRAW);
    expect(table.view.result).toMatchObject({ winners: [], reason: 'agreement' });
  });

  test("outlasts the offerer's move but not the reply", () => {
    const table = sitting({ game: 'gomoku' });
    table.send(0, DRAW);
    const { id } = table.view.offer;
    table.play('h8');
    expect(table.view.offer.id).toBe(id);
    table.play('a1');
    expect(table.send(1, { type: 'accept', offer: id })).toBe('stale-offer');
  });

  test('outlasts the move of someone who has accepted it', () => {
    const table = sitting({ game: 'pig', seats: 3 }, 3);
    table.send(1, DRAW);
    table.answer(0, 'accept');
    table.play('hold');
    table.answer(2, 'accept');
    expect(table.view.result).toMatchObject({ winners: [], reason: 'agreement' });
  });

  test('cannot be had from a bot', () => {
    const table = sitting({ game: 'pig' }, 1);
    table.send('host', { type: 'bot', bot: 'hold-at-20' });
    expect(table.send(0, DRAW)).toBe('no-draw');
  });
});

describe('a takeback', () => {
  test('returns to the position and the clocks before the move', async () => {
    const table = sitting({ game: 'gomoku', clock: { initialMs: 60_000, incrementMs: 1000 } });
    table.showUp();
    for (const move of ['h8', 'a1', 'i8', 'a2']) {
      await table.world.run(5000);
      table.play(move);
    }
    const { ticket } = table.view.seats[0];
    table.send(0, { ...TAKEBACK, ply: 4 });
    await table.world.run(5000);
    table.answer(1, 'accept');
    expect(table.view.state.moves).toEqual(['h8', 'a1']);
    expect(table.view.match.recent.map(({ move }) => move)).toEqual(['h8', 'a1']);
    expect(table.clock(0)).toMatchObject({ remainingMs: 56_000, since: table.world.now() });
    expect(table.clock(1)).toMatchObject({ remainingMs: 56_000, since: null });
    expect(table.move(0, 'j8', { ticket })).toBe('stale-ticket');
    table.play('j9');
    expect(table.service.room.reader.record().moves.map(({ move }) => move)).toEqual([
      'h8',
      'a1',
      'j9',
    ]);
  });

  test('can follow another', () => {
    const table = sitting({ game: 'gomoku' });
    table.play('h8', 'a1', 'i8');
    for (const seat of [0, 1]) {
      table.send(seat, TAKEBACK);
      table.answer(1 - seat, 'accept');
    }
    expect(table.view.state.moves).toEqual(['h8']);
  });

  test('that crosses the reply undoes nothing that was not shown', () => {
    const table = sitting({ game: 'gomoku' });
    table.play('h8', 'a1');
    expect(table.send(0, { ...TAKEBACK, ply: 1 })).toBe('stale-offer');
    table.play('i8');
    table.send(0, { ...TAKEBACK, ply: 3 });
    const { id } = table.view.offer;
    table.play('a2');
    expect(table.send(1, { type: 'accept', offer: id })).toBe('stale-offer');
    expect(table.view.match.ply).toBe(4);
  });

  test('is granted by a bot at once', async () => {
    const table = sitting({ game: 'gomoku' }, 1);
    table.send('host', { type: 'bot', bot: 'beginner' });
    table.play('h8');
    await table.world.run(1000);
    expect(table.view.match.ply).toBe(2);
    table.send(0, TAKEBACK);
    expect(table.view.match.ply).toBe(0);
  });

  test('undoes a pick, and then a swap, in an opening', () => {
    const table = sitting({ game: 'gomoku', options: { opening: 'soosyrv-8' } });
    table.play('h8', 'h9', 'h10', 'keep', 'h7', 'offer 1', 'swap', 'g8', 'g8');
    for (const expected of [
      { phase: 'pick', seats: [1, 0], offers: ['g8'] },
      { phase: 'swap-4', seats: [0, 1], offers: [] },
    ]) {
      table.send(0, TAKEBACK);
      table.answer(1, 'accept');
      expect(table.view).toMatchObject({ turn: [0], state: expected });
    }
  });

  test.each([
    ['of dice', 'pig', ['roll']],
    ['in a race', 'frogs', ['3']],
    ['before any move', 'gomoku', []],
  ])('is refused %s', async (_, game, moves) => {
    const table = sitting({ game, seats: 2 });
    table.showUp();
    await table.world.run(COUNTDOWN_MS);
    table.play(...moves);
    expect(table.send(0, TAKEBACK)).toBe('no-takeback');
  });
});

describe('a rematch', () => {
  test('rotates who starts and keeps the score', () => {
    const table = sitting({ game: 'gomoku' });
    const starters = [];
    for (let match = 0; match < 3; match++) {
      starters.push(table.view.turn[0]);
      table.play(...FIVE);
      table.send(0, REMATCH);
      table.answer(1, 'accept');
    }
    expect(starters).toEqual([0, 1, 0]);
    expect(table.view.seats.map(({ wins }) => wins)).toEqual([2, 1]);
    expect(table.service.room.reader.record()).toMatchObject({ match: 4, moves: [], result: null });
  });

  test('does not read the last match back', () => {
    const table = sitting({ game: 'gomoku' });
    table.play(...FIVE);
    table.service.store.history = () => expect.unreachable();
    for (const seat of [0, 1]) table.send(seat, REMATCH);
    expect(table.view).toMatchObject({ match: { number: 2 }, turn: [1] });
  });

  test('passes the start on even when someone has left', () => {
    const table = sitting({ game: 'three-dice', options: { rounds: 1 }, seats: 3 }, 3);
    table.play('roll', 'roll', 'roll');
    for (const seat of [0, 1, 2]) table.send(seat, REMATCH);
    expect(table.view.turn).toEqual([1]);
    table.play('roll', 'roll', 'roll');
    table.send(0, { type: 'leave' });
    for (const seat of [1, 2]) table.send(seat, REMATCH);
    expect(table.view.turn).toEqual([2]);
  });

  test('is safe from a late resignation', () => {
    const table = sitting({ game: 'gomoku' });
    expect(table.send(0, REMATCH)).toBe('match-under-way');
    table.play(...FIVE);
    table.send(0, REMATCH);
    table.send(1, REMATCH);
    expect(table.send(1, { type: 'resign', match: 1 })).toBe('stale-match');
    expect(table.view.status).toBe('playing');
  });
});

test.each([
  ['declining', (table) => table.answer(0, 'decline')],
  ['playing on', (table) => table.play('h8')],
])('an offer that was turned down by %s cannot be made again at once', async (_, turnDown) => {
  const table = sitting({ game: 'gomoku' });
  const offerDraw = (seat) => table.send(seat, { type: 'offer', kind: 'draw' });
  offerDraw(1);
  turnDown(table);
  await table.world.run(OFFER_PAUSE_MS - 1);
  expect(offerDraw(1)).toBe('offer-paused');
  await table.world.run(1);
  expect(offerDraw(1)).toEqual({});
  table.answer(0, 'decline');
  expect([offerDraw(0), offerDraw(1), table.view.result.reason]).toEqual([{}, {}, 'agreement']);
});
