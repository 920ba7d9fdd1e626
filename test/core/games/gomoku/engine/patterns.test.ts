import { expect, test } from 'vitest';
import {
  CLOSED_FOUR,
  CLOSED_THREE,
  DEAD,
  FIVE_IN_LINE,
  FOUL_LINE,
  OPEN_FOUR,
  OPEN_ONE,
  OPEN_THREE,
  OPEN_TWO,
  PatternTable,
} from '../../../../../core/games/gomoku/engine/patterns.ts';
import type { Rule } from '../../../../../core/games/gomoku/position.ts';

/** The shape of `X` at the `*`, as Black and then as White. The line ends in walls. */
function shapes(rule: Rule, line: string) {
  const walled = [...`#####${line}#####`];
  const bits = (marks: string) =>
    walled.reduce((sum, mark, at) => (marks.includes(mark) ? sum | (1 << at) : sum), 0);
  const table = new PatternTable(rule);
  const at = walled.indexOf('*');
  return [
    table.shapesAt(bits('X#'), bits('O#'), at) & 15,
    table.shapesAt(bits('O#'), bits('X#'), at) >> 16,
  ];
}

test.each([
  ['XX*XX', FIVE_IN_LINE],
  ['XXX*XX', FIVE_IN_LINE],
  ['.XX*X.', OPEN_FOUR],
  ['X.X*X.X', OPEN_FOUR],
  ['OXX*X.', CLOSED_FOUR],
  ['..XX.*X..', CLOSED_FOUR],
  ['..X.*X..', OPEN_THREE],
  ['O.X*X..', OPEN_THREE],
  ['OX*X...', CLOSED_THREE],
  ['...X..*...', OPEN_TWO],
  ['.....*.....', OPEN_ONE],
  ['OXX*XO', DEAD],
])('freestyle: %s', (line, shape) => {
  expect(shapes('freestyle', line)).toEqual([shape, shape]);
});

test('an overline wins nothing under the standard rule, nor does a four that leads to one', () => {
  expect(shapes('standard', 'XXX*XX')).toEqual([DEAD, DEAD]);
  expect(shapes('standard', '.XX*X.X')).toEqual([CLOSED_FOUR, CLOSED_FOUR]);
});

test('renju tells the colours apart', () => {
  expect(shapes('renju', 'XXX*XX')).toEqual([FOUL_LINE, FIVE_IN_LINE]);
  expect(shapes('renju', 'X.X*X.X')).toEqual([FOUL_LINE, OPEN_FOUR]);
  expect(shapes('renju', '.XX*X.')).toEqual([OPEN_FOUR, OPEN_FOUR]);
});
