import { describe, expect, test, vi } from 'vitest';
import { BETTING_MS, BOT_WAIT_MS } from '../../../core/games/craps/casino.ts';
import { LONG_ABSENCE_MS, SHORT_ABSENCE_MS } from '../../../core/table/absence.ts';
import { CASINO, sitting } from './sitting.ts';

const CALL_OFF = { type: 'call-off' };

describe('when a player has gone from an untimed game', () => {
  test('the other can end it, once it has waited for them long enough, and nobody wins', async () => {
    const table = sitting({ game: 'gomoku' });
    table.showUp();
    await table.world.run(LONG_ABSENCE_MS - 1);
    expect(table.send(1, CALL_OFF)).toBe('everyone-came');
    await table.world.run(1);
    expect(table.send(1, { type: 'drop', seat: 0 })).toBe('too-few-players');
    expect(table.send(1, CALL_OFF)).toEqual({});
    expect(table.view).toMatchObject({
      result: { winners: [] },
      seats: [{ wins: 0 }, { wins: 0 }],
    });
  });

  test.each([
    ['it is their own turn', { game: 'gomoku' }, 0],
    ['a clock will end it', { game: 'gomoku', clock: { perMoveMs: 86_400_000 } }, 1],
  ])('nobody can end it while %s', async (_, settings, seat) => {
    const table = sitting(settings);
    table.showUp();
    await table.world.run(2 * LONG_ABSENCE_MS);
    expect(table.send(seat, CALL_OFF)).toBe('everyone-came');
  });

  test('the others can go on, in a match that then counts for nobody', async () => {
    const table = sitting({ game: 'pig', seats: 3 }, 3);
    table.showUp();
    expect(table.send(1, { type: 'drop', seat: 0 })).toBe('not-absent');
    await table.world.run(LONG_ABSENCE_MS);
    expect(table.send(1, { type: 'drop', seat: 2 })).toBe('not-absent');
    expect(table.send(1, { type: 'drop', seat: 0 })).toEqual({});
    table.play('roll');
    table.send(2, { type: 'resign' });
    expect(table.view.result).toMatchObject({ ranks: [[1], [2], [0]], uncounted: 'dropped' });
    expect([table.view.seats[1].wins, table.fault()]).toEqual([0, null]);
  });
});

describe('at the casino', () => {
  test('there is time to bet before the first throw', async () => {
    const table = sitting({ ...CASINO, seats: 2 });
    expect(table.move(0, 'roll')).toBe('betting-open');
    await table.world.run(BETTING_MS);
    expect(table.move(0, 'roll')).toEqual({});
  });

  test('the dice pass a shooter who is away, whose bets stay, and nobody waits for their bets', async () => {
    const table = sitting({ ...CASINO, seats: 2 });
    table.client([table.tokens[1]]);
    table.move(0, 'bet place-6 12');
    await table.world.run(SHORT_ABSENCE_MS - 1);
    expect(table.view.turn).toEqual([0]);
    await table.world.run(1);
    expect(table.view.match.recent.at(-1)).toMatchObject({ seat: 0, move: 'skip', away: true });
    expect(table.view.state.players[0].bets).toEqual({ 'place-6': 12 });
    while (table.view.limitAt === null && table.view.turn.includes(1)) table.play('roll');
    await table.world.run(2000);
    expect(table.view.match.recent.findLast(({ seat }) => seat === 0).away).toBe(true);
    expect(table.fault()).toBeNull();
  });

  test('they stay with a shooter who is there, and do not go round an empty table', async () => {
    for (const connected of [[0, 1], []]) {
      const table = sitting({ ...CASINO, seats: 2 });
      table.client(connected.map((seat) => table.tokens[seat]));
      await table.world.run(LONG_ABSENCE_MS);
      expect(table.view.match.recent.filter(({ away }) => away)).toEqual([]);
      table.world.restore();
    }
  });

  test('nobody can skip by choice', () => {
    const table = sitting({ ...CASINO, seats: 2 });
    table.play('done');
    expect(table.move(0, 'skip')).toBe('unknown-move');
  });

  test('a guest can end it on its scores only once the host has long gone', async () => {
    const table = sitting({ ...CASINO, seats: 2 }, 1);
    table.sit(table.host);
    expect(table.send(0, CALL_OFF)).toBe('everyone-came');
    expect(table.send(0, { type: 'offer', kind: 'draw' })).toBe('open-table');
    await table.world.run(LONG_ABSENCE_MS);
    table.send(0, CALL_OFF);
    expect([table.view.result.reason, table.fault()]).toEqual(['host-away', null]);
    expect(table.view.seats.map(Boolean)).toEqual([true, false]);
  });

  test('the dice pass a shooter whose tab is in the background, to somebody who is looking', async () => {
    for (const [isVisible, skips] of [
      [true, 1],
      [false, 0],
    ]) {
      const table = sitting({ ...CASINO, seats: 2 });
      table.client([table.tokens[0]], { isVisible: () => false });
      table.client([table.tokens[1]], { isVisible: () => isVisible });
      await table.world.run(LONG_ABSENCE_MS);
      expect(table.view.match.recent.filter(({ away }) => away)).toHaveLength(skips);
      table.world.restore();
    }
  });

  test('a hidden page sends nothing while computer players rest in their betting time', async () => {
    const limits = [];
    for (let seed = 1; seed <= 6; seed++) {
      const table = sitting({ ...CASINO, seats: 2 }, 0, seed);
      table.client([], { isVisible: () => false });
      for (const bot of ['pass-line', 'dont-pass']) table.send('host', { type: 'bot', bot });
      await table.world.run(LONG_ABSENCE_MS);
      const receive = vi.spyOn(table.service.room, 'receive');
      await table.world.run(LONG_ABSENCE_MS);
      expect(receive).not.toHaveBeenCalled();
      limits.push(table.view.limitAt);
      table.world.restore();
    }
    expect(limits).toContainEqual(expect.any(Number));
  });

  test('a computer shooter leaves time for a line bet, and before each throw for odds', async () => {
    const table = sitting({ ...CASINO, seats: 2 }, 0);
    table.send('host', { type: 'bot', bot: 'pass-line' });
    table.sit();
    table.client([table.tokens[1]]);
    await table.world.run(10 * BETTING_MS);
    const { moves } = table.service.room.reader.record();
    const throws = moves
      .filter(({ dice, seat }) => dice && seat === 0)
      .map(({ elapsedMs }) => elapsedMs);
    const gaps = throws.map((at, index) => at - (throws[index - 1] ?? 0));
    expect(gaps.length).toBeGreaterThan(1);
    expect(gaps[0]).toBeGreaterThanOrEqual(BETTING_MS);
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(BOT_WAIT_MS);
  });
});
