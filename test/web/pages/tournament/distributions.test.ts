import { expect, test } from 'vitest';
import { facesIn, handsIn, sumsIn } from '../../../../web/pages/tournament/throws/distributions.ts';

/** A tally in which each ordered throw of that many dice came once. */
function everyThrow(dice) {
  const tally = {};
  for (let number = 0; number < 6 ** dice; number++) {
    const faces = Array.from(number.toString(6).padStart(dice, '0'), (digit) => Number(digit) + 1);
    const key = faces.sort().join('');
    tally[key] = (tally[key] ?? 0) + 1;
  }
  return tally;
}

test.each([1, 2, 3, 4, 5, 6])('with %i dice, the chances are those of counting', (dice) => {
  const tally = everyThrow(dice);
  for (const chart of [facesIn, sumsIn, ...(dice > 2 ? [handsIn] : [])]) {
    const { rows, total, allWays } = chart(tally);
    expect(total).toBe(6 ** dice * (chart === facesIn ? dice : 1));
    for (const { count, ways } of rows) expect(count * allWays).toBe(ways * total);
  }
});

test('outcomes that never came are charted too, in order', () => {
  const { rows, allWays } = sumsIn({ 16: 2, 34: 1, 11: 1 });
  expect(allWays).toBe(36);
  expect(rows.map(({ outcome }) => outcome)).toEqual([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
  expect(rows.map(({ ways }) => ways)).toEqual([1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]);
  expect(rows.map(({ count }) => count)).toEqual([1, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0]);
});
