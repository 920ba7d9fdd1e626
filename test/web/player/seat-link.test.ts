import { expect, test } from 'vitest';
import { tournamentPath } from '../../../core/protocol/paths.ts';
import { seatPathIn } from '../../../web/player/seat-link.ts';

const FRAGMENT = `#seat=${'a'.repeat(64)}&dice=${'b'.repeat(64)}`;

test.each(['/t/abc123', tournamentPath('abc123')])('a private link to %s is recognised', (path) => {
  expect(seatPathIn(`https://example.com${path}${FRAGMENT}`)).toBe(path + FRAGMENT);
});

test('an invitation is not a private link', () => {
  expect(seatPathIn('https://example.com/t/abc123#invite')).toBeUndefined();
});
