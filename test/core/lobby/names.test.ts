import { expect, test } from 'vitest';
import { publicName } from '../../../core/lobby/names.ts';

test.each([
  'spam.com',
  'SPAM.Ninja',
  'ｓｐａｍ．ｃｏｍ',
  'spam。cn',
  'spam . com',
  'spam[.]net',
  'spam dot com',
  'spam点com',
  'spa\u200bm.\u200bcom',
  '访问spam.top领取',
  '例子.中国',
  't.me/spam',
  'https://x',
  'www spam',
  'ann@mail',
  '@handle',
  '10.0.0.1',
  '+1 (555) 010-0199',
  'QQ 12345678',
  'FuCk3r',
  'f u c k',
  'sh1t',
  '傻逼',
  '傻 逼',
  '幹你娘',
])('%s is replaced', (name) => {
  expect(publicName(name, 'table')).toMatch(/^[A-Z][a-z]+ \d\d$/);
});

test.each([
  'Ann',
  'Ann (2)',
  'J.Smith',
  'Mr. Li',
  'A. J. Hancock',
  'Cassandra',
  'Scunthorpe',
  'Dot',
  'Bob 1987',
  'v2.0',
  '奶茶',
  '王性德',
  'سارة',
  '<b>Bo</b>',
  'hold-at-20',
])('%s is kept', (name) => {
  expect(publicName(name, 'table')).toBe(name);
});

test('a stand-in is always the same, and another for another name', () => {
  expect(publicName('a.com', 'table')).toBe(publicName('a.com', 'table'));
  expect(publicName('a.com', 'table')).not.toBe(publicName('b.com', 'table'));
});
