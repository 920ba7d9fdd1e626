import { expect, test } from 'vitest';
import { withPoints } from '../../../core/tournament/scoring.ts';
import { standingsOf } from '../../../core/tournament/standings.ts';

/** A round is tables such as `A>B` for a win, `A=B` for a draw, `A>B=C` for three, and `A` for a bye. */
function standings(format, rounds, entrants = {}) {
  const names = [...new Set(rounds.join().match(/[A-Z]/g))].sort();
  const pairings = rounds.flatMap((round, index) =>
    round.split(' ').map((table, board) => {
      const seated = table.match(/[A-Z]/g);
      const ranks = table
        .split('>')
        .map((group) => group.split('=').map((one) => seated.indexOf(one)));
      const result = withPoints(format, { ranks, reason: 'played', matches: 1 });
      return { round: index + 1, board, entrants: seated.map((one) => names.indexOf(one)), result };
    }),
  );
  const field = names.map((name) => ({ name, status: 'active', ...entrants[name] }));
  return standingsOf(format, field, pairings).map(({ entrant, ...figures }) =>
    [names[entrant], ...Object.values(figures)].join(' '),
  );
}

test('a Swiss ranks by points, and then by Buchholz', () => {
  // Name, rank, points, Buchholz, Sonneborn-Berger. A met B, C and F, who have 1 + 2½ + 1½ = 5.
  expect(standings('swiss', ['A>B C>D E=F', 'A=C B>E F>D', 'A>F C>B D=E'])).toEqual([
    'A 1 2.5 5 3.75',
    'C 2 2.5 4 2.75',
    'F 3 1.5 4 1',
    'B 4 1 6 1',
    'E 5 1 3 1',
    'D 6 0.5 5 0.5',
  ]);
});

test('with Buchholz equal, whoever beat the stronger opponents is ahead', () => {
  expect(standings('swiss', ['A>B C>D', 'A>C B>D', 'D>A B>C'])).toEqual([
    'A 1 2 4 3',
    'B 2 2 4 2',
    'D 3 1 5 2',
    'C 4 1 5 1',
  ]);
});

test('in a round robin, their own game separates two who are otherwise level', () => {
  expect(standings('round-robin', ['B>A D>C', 'B=C A=D', 'D>B A>C'])).toEqual([
    'D 1 2.5 2.75 0',
    'B 2 1.5 1.75 1',
    'A 3 1.5 1.75 0',
    'C 4 0.5 0.75 0',
  ]);
});

test('a bye is a point and a late entry half of one, and neither is an opponent', () => {
  expect(standings('swiss', ['A>B C', 'D>B A=C'], { D: { late: true } })).toEqual([
    'A 1 1.5 1.5 0.75',
    'C 1 1.5 1.5 0.75',
    'D 3 1.5 0 0',
    'B 4 0 3 0',
  ]);
});

test('at a larger table one scores the share of the others that one beat', () => {
  const points = (rounds) =>
    standings('swiss', rounds).map((row) => row.split(' ').slice(0, 3).join(' '));
  expect(points(['A>B=C>D>E'])).toEqual(['A 1 1', 'B 2 0.625', 'C 2 0.625', 'D 4 0.25', 'E 5 0']);
  // Thirds that are added in another order are still equal.
  expect(points(['A>B>C>D', 'B>C>D>A', 'C>D>A>B', 'D>A>B>C'])).toEqual([
    'A 1 2',
    'B 1 2',
    'C 1 2',
    'D 1 2',
  ]);
});

test('somebody who is removed leaves the standings, and their opponents keep what they had', () => {
  expect(standings('swiss', ['A>B C=D'], { A: { status: 'removed' } })).toEqual([
    'C 1 0.5 0.5 0.25',
    'D 1 0.5 0.5 0.25',
    'B 3 0 1 0',
  ]);
});

test('a racer who is removed after finishing scores nothing', () => {
  const outcome = { ranks: [[1], [0]], absent: [0], timesMs: [900, 1200] };
  expect(withPoints('race', outcome).points).toEqual([0, 1]);
});
