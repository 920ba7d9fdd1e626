import { describe, expect, test } from 'vitest';
import { UNUSED_TABLE_LIFE_MS } from '../../../core/table/due.ts';
import { sitting } from './sitting.ts';

const BLITZ = { initialMs: 300_000, incrementMs: 2000 };

function running(settings, seated = 2) {
  const table = sitting(settings, seated);
  table.showUp();
  return table;
}

test('an increment clock charges the thinking and adds the increment', async () => {
  const table = running({ game: 'gomoku', clock: BLITZ });
  await table.world.run(7000);
  table.play('h8');
  expect(table.clock(0)).toMatchObject({ remainingMs: 295_000, since: null });
  expect(table.clock(1)).toMatchObject({ remainingMs: 300_000, since: table.world.now() });
});

test('a per-move clock starts afresh, but not for a bet', async () => {
  const table = running(
    { game: 'craps', options: { mode: 'casino' }, seats: 1, clock: { perMoveMs: 10_000 } },
    1,
  );
  await table.world.run(4000);
  table.play('bet pass 10');
  expect(table.clock(0).remainingMs).toBe(6000);
  table.play('roll');
  expect(table.clock(0).remainingMs).toBe(10_000);
});

test('a host who is away when the guest sits returns to a full clock', async () => {
  const table = sitting({ game: 'gomoku', clock: { perMoveMs: 5000 } }, 1);
  await table.world.run(300_000);
  expect(table.sit()).toEqual({ seat: 1 });
  await table.world.run(300_000);
  expect(table.view.status).toBe('playing');
  table.send(0, { type: 'nudge' });
  expect(table.clock(0)).toMatchObject({ remainingMs: 5000, since: table.world.now() });
});

test('a match can be called off only while someone has not shown up', () => {
  const table = sitting({ game: 'gomoku', clock: BLITZ });
  expect(table.send(1, { type: 'call-off' })).toEqual({});
  expect(table.view.result).toMatchObject({ winners: [], reason: 'called-off' });
  expect(running({ game: 'gomoku' }).send(1, { type: 'call-off' })).toBe('everyone-came');
});

describe('lag', () => {
  test('is refunded, but no further than the quota', async () => {
    const table = running({ game: 'gomoku', clock: BLITZ });
    await table.world.run(1400);
    table.move(0, 'h8', { thinkMs: 1000 });
    expect(table.clock(0)).toMatchObject({ remainingMs: 301_000, lagQuotaMs: 1120 });
    await table.world.run(20_000);
    table.move(1, 'a1', { thinkMs: 0 });
    expect(table.clock(1)).toMatchObject({ remainingMs: 283_140, lagQuotaMs: 380 });
  });

  test('is refunded by little at a minute a side, whatever is claimed', async () => {
    const table = running({
      game: 'gomoku',
      options: { opening: 'free' },
      clock: { initialMs: 60_000, incrementMs: 0 },
    });
    for (let move = 0; move < 20; move++) {
      const [column, row] = ['acegi'[move % 5], 1 + 4 * Math.floor(move / 5)];
      await table.world.run(400);
      table.move(0, `${column}${row}`, { thinkMs: 0 });
      table.move(1, `${column}${row + 2}`);
    }
    expect(table.clock(0).remainingMs).toBe(60_000 - 20 * 400 + 1320);
  });

  test('cannot be farmed within a turn', async () => {
    const table = running({ game: 'frogs', seats: 1, clock: BLITZ }, 1);
    for (const move of ['3', 'undo', '3', 'undo']) {
      await table.world.run(1000);
      table.move(0, move, { thinkMs: 0 });
    }
    expect(table.clock(0)).toMatchObject({ remainingMs: 305_140, lagQuotaMs: 0 });
  });

  test('quota stops growing at seven turns of it', () => {
    const table = running({ game: 'gomoku', clock: BLITZ });
    table.play('h8', 'a1', 'h10', 'a3', 'h12', 'a5', 'h14', 'a7', 'j8', 'a9', 'l8');
    expect(table.clock(0).lagQuotaMs).toBe(7 * 380);
  });
});

describe('when time runs out', () => {
  test('Gomoku is lost, with nobody connected', async () => {
    const table = running({ game: 'gomoku', clock: { perMoveMs: 5000 } });
    await table.world.run(4999);
    expect(table.view.status).toBe('playing');
    table.service.hibernate();
    await table.world.run(1001);
    expect(table.view.result).toMatchObject({ winners: [1], reason: 'timeout' });
  });

  test.each([
    [4999, undefined, 'playing'],
    [5000, undefined, 'finished'],
    [5200, 4900, 'playing'],
    [5200, 5100, 'finished'],
    [9000, 0, 'finished'],
  ])(
    'a move after %i ms, %s of them thought, races late and double alarms to one outcome',
    async (afterMs, thinkMs, status) => {
      const table = sitting({ game: 'gomoku', clock: { perMoveMs: 5000 } });
      table.service.alarmDelays = () => [3000, 3600];
      table.showUp();
      await table.world.run(afterMs);
      const answer = table.move(0, 'h8', { thinkMs });
      await table.world.run(4500);
      const types = table.service.store.history(0).events.map(({ type }) => type);
      const outcome = types.filter((type) => type === 'moved' || type === 'ended');
      expect(table.view.status).toBe(status);
      expect(outcome).toEqual([status === 'playing' ? 'moved' : 'ended']);
      expect(typeof answer === 'string').toBe(status === 'finished');
    },
  );

  test('Pig holds for the seat, and drops it the third time running', async () => {
    const table = running({ game: 'pig', clock: { perMoveMs: 1000 } });
    for (const strikes of [1, 2]) {
      await table.world.run(1900);
      while (table.view.turn[0] === 0) await table.world.run(100);
      expect(table.view.match.recent.at(-1)).toMatchObject({
        seat: 0,
        move: 'hold',
        timedOut: true,
      });
      expect(table.view.seats[0].strikes).toBe(strikes);
      table.play('hold');
    }
    await table.world.run(2000);
    expect(table.view.result).toMatchObject({ winners: [1], reason: 'timeout' });
  });

  test('a dice player goes on with some time after an increment clock is spent', async () => {
    const table = running({
      game: 'three-dice',
      seats: 2,
      clock: { initialMs: 60_000, incrementMs: 0 },
    });
    await table.world.run(61_000);
    expect(table.service.room.reader.record().moves).toMatchObject([
      { seat: 0, move: 'roll', timedOut: true, proof: { fresh: false } },
    ]);
    expect(table.clock(0).remainingMs).toBe(10_000);
  });
});

test('the alarm is not set again for every move', async () => {
  const table = running({ game: 'gomoku', clock: BLITZ });
  const before = table.service.alarmsSet;
  for (const move of ['h8', 'a1', 'h10', 'a3', 'h12', 'a5']) {
    await table.world.run(1000);
    table.play(move);
  }
  expect(table.service.alarmsSet).toBe(before);
});

test('only a table that never started expires', async () => {
  const unused = sitting({ game: 'gomoku' }, 1);
  await unused.world.run(UNUSED_TABLE_LIFE_MS);
  expect(unused.view).toBeNull();
  expect(unused.service.store.rows).toEqual([]);

  const used = sitting({ game: 'gomoku' });
  used.send(0, { type: 'resign' });
  await used.world.run(100 * UNUSED_TABLE_LIFE_MS);
  expect(used.view.result).toMatchObject({ winners: [1], reason: 'resignation' });
});

test('bots move at a watchable pace, and rest when nobody is there', async () => {
  const table = sitting({ game: 'pig', options: { target: 1000 } }, 0);
  table.send('host', { type: 'bot', bot: 'hold-at-20' });
  table.send('host', { type: 'bot', bot: 'hold-at-20' });
  await table.world.run(3000);
  expect(table.view.match.ply).toBe(4);
  await table.world.run(60_000);
  const { ply } = table.view.match;
  await table.world.run(600_000);
  expect(table.view.match.ply).toBe(ply);
  table.send(null, { type: 'nudge' });
  expect(table.view.match.ply).toBe(ply + 1);
});
