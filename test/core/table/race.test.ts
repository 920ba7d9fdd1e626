import { expect, test } from 'vitest';
import { COUNTDOWN_MS, FINISHING_MS } from '../../../core/games/frogs/race.ts';
import { verdictOf } from '../../../core/results.ts';
import { SHORT_ABSENCE_MS } from '../../../core/table/absence.ts';
import { sitting } from './sitting.ts';

/** A race of one frog a side, in which seat 1 has finished after a second. */
async function wonRace(seats) {
  const table = sitting({ game: 'frogs', seats, options: { level: '1v1' } }, seats);
  table.showUp();
  await table.world.run(COUNTDOWN_MS + 1000);
  solve(table, 1);
  return table;
}

function solve(table, seat) {
  for (const move of '132') expect(table.move(seat, move)).toEqual({});
}

/** Lets time pass, while these seats show that they are there. */
async function wait(table, ms, seats) {
  for (let waited = 0; waited < ms; waited += 10_000) {
    await table.world.run(10_000);
    for (const seat of seats) table.send(seat, { type: 'nudge' });
  }
}

test('a race ranks its racers by time, and those who gave up last', async () => {
  const table = await wonRace(3);
  table.send(0, { type: 'resign' });
  await table.world.run(2000);
  expect(table.view.status).toBe('playing');
  solve(table, 2);
  expect(table.view.result).toMatchObject({
    winners: [1],
    ranks: [[1], [2], [0]],
    reason: 'solved',
  });
  expect(table.view.state.ponds.map(({ timeMs }) => timeMs)).toEqual([undefined, 1000, 3000]);
  expect(table.view.seats.map(({ wins }) => wins)).toEqual([0, 1, 0]);
  expect(table.fault()).toBeNull();
});

test('the winner may leave, and the others cannot agree the win away', async () => {
  const table = await wonRace(3);
  table.send(1, { type: 'leave' });
  expect(table.send(0, { type: 'offer', kind: 'draw' })).toBe('no-draw');
  for (const seat of [0, 2]) table.send(seat, { type: 'resign' });
  expect(table.view.result).toMatchObject({ winners: [1], ranks: [[1], [0, 2]] });
  expect(table.fault()).toBeNull();
});

test.each([
  ['closes the tab', [1], SHORT_ABSENCE_MS],
  ['sits it out', [0, 1], FINISHING_MS],
])('a loser who %s only delays the win', async (_, present, ms) => {
  const table = await wonRace(2);
  await wait(table, ms - 10_000, present);
  expect(table.view.status).toBe('playing');
  await wait(table, 20_000, present);
  expect(verdictOf(table.view.result)).toBe('win');
  expect(table.view.result).toMatchObject({ winners: [1], reason: 'solved' });
  expect(table.fault()).toBeNull();
});
