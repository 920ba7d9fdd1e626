import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sum } from '../../../core/sum.ts';
import { roundsFor } from '../../../core/tournament/pairing/pair-round.ts';
import { choices, endsUnfairly, onPaper, seatings } from './paper.ts';

/** Plays Swiss rounds in which entrants withdraw, return and come late, and checks each pairing. */
function everySwissRound({ entrants, rounds, seats = fc.constant(2), numRuns }, check) {
  const dice = fc.array(fc.noBias(fc.nat(59)), { minLength: 997, maxLength: 997 });
  const property = fc.property(entrants, seats, fc.noShrink(dice), (count, size, faces) => {
    let thrown = 0;
    const roll = (sides) => faces[thrown++ % faces.length] % sides;
    const paper = onPaper('swiss', count, size);
    for (let round = 1; round <= rounds; round++) {
      if (paper.field().length >= 2) {
        const tables = paper.pair();
        const field = paper.field().map(({ entrant }) => entrant);
        expect(tables.flat().sort()).toEqual(field.toSorted());
        check(paper, tables, size);
        paper.play(tables, () => roll(4));
      }
      for (const one of paper.entrants)
        if (roll(one.status === 'active' ? 15 : 2) === 0)
          one.status = one.status === 'active' ? 'withdrawn' : 'active';
      if (roll(5) === 0) paper.entrants.push({ name: 'Late', status: 'active', late: true });
    }
  });
  fc.assert(property, { numRuns });
}

const repeatsIn = (paper, tables) =>
  sum(tables.flatMap((table) => [...choices(table, 2)].map((pair) => paper.meetings(...pair))));
const unfairIn = (paper, [first, second]) =>
  endsUnfairly([...paper.starts(first), true]) + endsUnfairly([...paper.starts(second), false]);
const leastOf = (costs) =>
  costs.reduce((best, one) =>
    (one.map((value, i) => value - best[i]).find(Boolean) ?? 0) < 0 ? one : best,
  );

describe('a Swiss at tables of two', () => {
  test('is the best of all pairings of a small field: by repeats, then starts, then scores', () => {
    const entrants = fc.integer({ min: 2, max: 8 });
    everySwissRound({ entrants, rounds: 8, numRuns: 60 }, (paper, tables) => {
      const points = new Map(paper.field().map((row) => [row.entrant, row.points]));
      const pairs = tables.filter((table) => table.length === 2);
      const costOf = (some, unfair) => [
        repeatsIn(paper, some),
        sum(some.map(unfair)),
        sum(some.map(([a, b]) => (points.get(a) - points.get(b)) ** 2)),
      ];
      const eitherWay = ([a, b]) => Math.min(unfairIn(paper, [a, b]), unfairIn(paper, [b, a]));
      const all = seatings(
        pairs.flat(),
        pairs.map(() => 2),
      );
      expect(costOf(pairs, (pair) => unfairIn(paper, pair))).toEqual(
        leastOf([...all].map((some) => costOf(some, eitherWay))),
      );
    });
  });

  test('gives the bye to the lowest who has had none, unless that forces a repeat', () => {
    const entrants = fc.constantFrom(3, 5, 7);
    everySwissRound({ entrants, rounds: 7, numRuns: 40 }, (paper, tables) => {
      const field = paper.field().map(({ entrant }) => entrant);
      const byesOf = (entrant) =>
        paper.pairings.filter((one) => one.entrants.join() === `${entrant}`).length +
        (paper.entrants[entrant].late ? 0.5 : 0);
      const sizes = Array(field.length >> 1).fill(2);
      const costs = field.map((bye, place) => {
        const rest = field.filter((one) => one !== bye);
        const all = field.length % 2 ? [...seatings(rest, sizes)] : [];
        return [byesOf(bye), Math.min(...all.map((some) => repeatsIn(paper, some))), -place, bye];
      });
      const byes = tables.filter((table) => table.length === 1).flat();
      expect(byes).toEqual(field.length % 2 ? [leastOf(costs).at(-1)] : []);
    });
  });

  test.for([
    ['20 to 100', fc.integer({ min: 20, max: 100 }), 15],
    ['100 to 500', fc.integer({ min: 100, max: 500 }), 2],
    ['512', fc.constant(512), 1],
  ])('has no repeat and no unfair start among %s', { timeout: 60_000 }, ([, entrants, numRuns]) => {
    everySwissRound({ entrants, rounds: 7, numRuns }, (paper, tables) => {
      const pairs = tables.filter((table) => table.length === 2);
      expect(tables.length - pairs.length).toBeLessThan(2);
      expect([repeatsIn(paper, pairs), sum(pairs.map((pair) => unfairIn(paper, pair)))]).toEqual([
        0, 0,
      ]);
    });
  });

  test('matches winners with winners in a large field, and the same way each time', () => {
    const paper = onPaper('swiss', 128);
    for (let round = 1; round <= 7; round++) {
      expect(paper.pair()).toEqual(paper.pair());
      paper.play(paper.pair(), (entrant) => -((entrant * 37) % 128));
    }
    expect(paper.standings()[0]).toMatchObject({ entrant: 0, points: 7 });
    expect(paper.standings()[1].points).toBeLessThan(7);
  });
});

describe('a Swiss at larger tables', () => {
  const seats = fc.integer({ min: 3, max: 8 });

  test('is as new as any seating of a small field', () => {
    const entrants = fc.integer({ min: 2, max: 8 });
    everySwissRound({ entrants, seats, rounds: 3, numRuns: 40 }, (paper, tables) => {
      const all = seatings(
        tables.flat(),
        tables.map((table) => table.length),
      );
      expect(repeatsIn(paper, tables)).toBe(
        Math.min(...[...all].map((some) => repeatsIn(paper, some))),
      );
    });
  });

  test('has as few and as even tables as can be', { timeout: 60_000 }, () => {
    const entrants = fc.integer({ min: 2, max: 512 });
    everySwissRound({ entrants, seats, rounds: 3, numRuns: 12 }, (_, tables, size) => {
      const sizes = tables.map((table) => table.length);
      expect(tables).toHaveLength(Math.ceil(sum(sizes) / size));
      expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThan(2);
      expect(Math.min(...sizes)).toBeGreaterThan(1);
    });
  });

  test('seats a class of thirty with all new faces in the second round, and passes the start round', () => {
    const paper = onPaper('swiss', 30, 5);
    paper.play(paper.pair(), (entrant) => entrant);
    expect(repeatsIn(paper, paper.pair())).toBe(0);
    for (const table of paper.pair()) {
      const starts = table.map((entrant) => sum(paper.starts(entrant)));
      expect(starts[0]).toBe(Math.min(...starts));
    }
  });
});

describe('a round robin', () => {
  test.for([1, 2])('of %i cycles has each pair meet so often, with fair starts', (cycles) => {
    for (const count of [2, 3, 4, 5, 6, 7, 8, 9, 10, 14, 15, 32]) {
      const paper = onPaper('round-robin', count);
      const rounds = roundsFor({ format: 'round-robin', cycles }, count);
      for (let round = 1; round <= rounds; round++) {
        const tables = paper.pair();
        const pairs = tables.filter((table) => table.length === 2);
        expect(new Set(tables.flat()).size).toBe(count);
        expect([count, round, sum(pairs.map((pair) => unfairIn(paper, pair)))]).toEqual([
          count,
          round,
          0,
        ]);
        paper.play(tables, (entrant) => entrant);
      }
      const games = paper.pairings.map((one) => one.entrants).filter((one) => one.length === 2);
      const distinct = new Set(games.map((pair) => `${cycles === 1 ? pair.toSorted() : pair}`));
      expect([games.length, distinct.size]).toEqual(
        Array(2).fill((cycles * count * (count - 1)) / 2),
      );
    }
  });
});

describe('a knockout', () => {
  test.for([2, 3, 5, 8, 14, 33, 511, 512])(
    'of %i has its byes first, for the top seeds',
    (count) => {
      const paper = onPaper('knockout', count);
      const rounds = roundsFor({ format: 'knockout', rounds: null }, count);
      for (let round = 1; round <= rounds; round++) paper.play(paper.pair(), (entrant) => -entrant);
      const byes = paper.pairings.filter(({ entrants }) => entrants.length === 1);
      expect(byes.map(({ entrants }) => entrants[0]).sort((a, b) => a - b)).toEqual([
        ...Array(2 ** rounds - count).keys(),
      ]);
      expect(byes.every(({ round }) => round === 1)).toBe(true);
      // With no upsets, seeds go out in order: 1, 2, then two in third place, then four in fifth.
      expect(paper.standings().map(({ entrant, rank }) => [entrant, rank])).toEqual(
        paper.entrants
          .map((_, seed) => [seed, seed && 2 ** Math.floor(Math.log2(seed))])
          .map(([seed, above]) => [seed, above + 1]),
      );
    },
  );
});
