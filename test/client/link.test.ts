import { expect, test } from 'vitest';
import { readLink } from '../../client/link.ts';

const origin = 'https://example.com';

test.each([
  'https://example.com/t/abc',
  ' HTTPS://Example.com/t/abc/\r\n',
  'https://example.com/t/abc?match=1&move=5',
  'https://example.com/embed/abc',
  'https://example.com/api/tables/abc/record',
  'https://example.com/t/abc#',
])('%j watches', (link) => {
  expect(readLink(link)).toEqual({ origin, id: 'abc' });
});

test('the fragment is the invitation', () => {
  expect(readLink(`${origin}/t/abc#xyz`)).toEqual({ origin, id: 'abc', invite: 'xyz' });
});

test.each(['', 'abc', origin, `${origin}/t/`, 'ftp://example.com/t/abc', undefined])(
  '%j is no link',
  (link) => {
    expect(readLink(link).error.code).toBe('bad-link');
  },
);
