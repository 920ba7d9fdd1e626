import { describe, expect, it } from 'vitest';
import { toggleMark } from '../../../../../core/games/gomoku/markup.ts';
import { firstStep, nextStep, stonesOf } from '../../../../../core/games/gomoku/records/steps.ts';
import { markChanges, marksIn } from '../../../../../core/games/gomoku/records/tree/marks.ts';
import { mainLine } from '../../../../../core/games/gomoku/records/tree/node.ts';
import { holdsPoints, resized } from '../../../../../core/games/gomoku/records/tree/resize.ts';
import { outline, readTree } from './read.ts';

async function lastStep(source) {
  const [root, ...nodes] = mainLine(await readTree(source));
  return nodes.reduce(nextStep, firstStep(root));
}

it.each([
  ['(;B[hh];W[ig])', 'h8 i9', 0, {}],
  ['(;W[hh])', 'pass h8', 1, {}],
  ['(;AB[aa][ba]PL[B])', 'a15 pass b15 pass', 4, {}],
  ['(;AB[aa];B[hh])', 'a15 pass h8', 2, {}],
  ['(;B[hh];B[ig])', 'h8 pass i9', 0, {}],
  ['(;B[hh];W[ig];AE[hh]AW[aa];B[hh])', 'pass i9 pass a15 h8', 4, {}],
  ['(;B[hh];W[hh])', 'h8', 0, { fault: 'occupied' }],
  ['(;B[hh];W[zz])', 'h8', 0, { fault: 'off-board' }],
  ['(;RU[0];B[hh];W[])', 'h8 pass', 0, { fault: 'no-pass' }],
  ['(;RE[B+Resign];B[hh];W[])', 'h8', 0, { played: { move: 'resign' } }],
  [
    'renju\nf8 a1 g8 a3 h9 a5 h10 a7 h8',
    'f8 a1 g8 a3 h9 a5 h10 a7 h8',
    0,
    { fault: 'double-three' },
  ],
  ['a1b1a2b2a3b3a4b4a5', 'a1 b1 a2 b2 a3 b3 a4 b4 a5', 0, { winner: 'black' }],
  [
    'a1b1a2b2a3b3a4b4a5b5',
    'a1 b1 a2 b2 a3 b3 a4 b4 a5 b5',
    0,
    { winner: 'black', fault: 'game-over' },
  ],
])('%j leads to %s', async (source, moves, given, rest) => {
  const step = await lastStep(source);
  expect({ fault: undefined, ...step }).toMatchObject({
    position: { moves: moves.split(' '), given },
    fault: undefined,
    winner: null,
    ...rest,
  });
});

it('a five that is set up wins, until a stone of it is removed', async () => {
  expect((await lastStep('(;AW[aa:ea])')).winner).toBe('white');
  const { winner, position } = await lastStep('(;AW[aa:ea];AE[ca])');
  expect([winner, [...stonesOf(position).keys()]]).toEqual([null, ['a15', 'b15', 'd15', 'e15']]);
});

describe('marks', () => {
  const properties = { TR: ['aa:ba', 'zz'], LB: ['hh:a:b'], AR: ['aa:hh', 'aa:aa'], C: ['x'] };
  const marks = marksIn(properties, 15);

  it('are read from rectangles, and only on the board', () => {
    expect(marks).toEqual([
      { kind: 'triangle', point: 'a15' },
      { kind: 'triangle', point: 'b15' },
      { kind: 'label', point: 'h8', text: 'a:b' },
      { kind: 'arrow', point: 'a15', to: 'h8' },
    ]);
  });

  it.each([
    [{ kind: 'circle', point: 'o1' }, { CR: ['oo'] }],
    [{ kind: 'triangle', point: 'a15' }, { TR: ['ba'] }],
    [
      { kind: 'cross', point: 'h8' },
      { MA: ['hh'], LB: [] },
    ],
    [{ kind: 'arrow', point: 'a15', to: 'h8' }, { AR: [] }],
    [{ kind: 'arrow', point: 'h8', to: 'a15' }, { AR: ['aa:hh', 'hh:aa'] }],
  ])('toggling %j changes nothing else', (mark, changes) => {
    expect(markChanges(properties, toggleMark(marks, mark), 15)).toEqual(changes);
  });
});

describe('another size', () => {
  const source = '(;SZ[15]AB[ao:bo]C[aa];W[hh]LB[hh:hh](;B[tt])(;B[ao]AR[ao:hh]XY[aa]))';

  it('keeps the name of every point, and passes', async () => {
    const large = resized(await readTree(source), 15, 20);
    expect(outline(large)).toBe(
      '(;SZ[20]AB[at:bt]C[aa]RU[renju];W[hm]LB[hm:hh](;B[])(;B[at]AR[at:hm]XY[aa]))',
    );
    expect(outline(resized(large, 20, 15))).toBe(outline(await readTree(source)));
    expect(['LB', 'W', 'C'].map(holdsPoints)).toEqual([true, true, false]);
  });

  it.each(['(;B[ao](;W[bo])(;W[io]))', '(;B[ao]TR[aa])'])('is refused for %s', async (sgf) => {
    expect(resized(await readTree(sgf), 15, 8)).toBeNull();
  });
});
