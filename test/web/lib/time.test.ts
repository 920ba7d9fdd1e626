import { expect, test } from 'vitest';
import { clockText } from '../../../web/lib/time.ts';

test.each([
  [0, '0:00.0'],
  [1, '0:00.1'],
  [9900, '0:09.9'],
  [9901, '0:10'],
  [59_001, '1:00'],
  [300_000, '5:00'],
  [3_599_500, '1:00:00'],
  [86_400_000, '24:00:00'],
  [3 * 86_400_000 - 1, '2d 23h'],
])('%d ms shows as %s', (ms, text) => {
  expect(clockText(ms, (days, hours) => `${days}d ${hours}h`)).toBe(text);
});
