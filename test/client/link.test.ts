import { expect, test } from 'vitest';
import { readLink } from '../../client/link.ts';

const origin = 'https://example.com';

test.each([
  'https://example.com/t/abc',
  ' HTTPS://Example.com/t/abc/\r\n',
  'https://example.com/embed/abc',
  'https://example.com/api/tables/abc/record',
  'https://example.com/t/abc#',
])('%j watches', (link) => {
  expect(readLink(link)).toEqual({ origin, id: 'abc' });
});

test('a link to a position names its match, and one that names none properly is refused', () => {
  expect(readLink(`${origin}/t/abc?match=2&move=5`)).toEqual({ origin, id: 'abc', match: 2 });
  expect(readLink(`${origin}/t/abc?match=two`).error.code).toBe('bad-link');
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
