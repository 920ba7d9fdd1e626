import { expect, test } from 'vitest';
import { describeScore, scoreOf } from '../../../scripts/engine/score.ts';

test('pairs of equal results give the Wilson interval of as many single games', () => {
  const pairs = [...Array(8).fill(1), 0, 0];
  expect(describeScore(scoreOf(pairs))).toBe('80.0% (95% interval 49.0% to 94.3%)');
});

test('a clean sweep still has an error bar', () => {
  expect(describeScore(scoreOf(Array(50).fill(1)))).toBe('100.0% (95% interval 92.9% to 100.0%)');
});
