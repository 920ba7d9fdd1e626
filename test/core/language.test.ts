import { expect, test } from 'vitest';
import { preferredLanguage } from '../../core/language.ts';

test.each([
  [['en-GB', 'zh-CN'], 'en'],
  [['fr', 'zh-CN', 'en'], 'zh-Hans'],
  [['zh'], 'zh-Hans'],
  [['zh-SG'], 'zh-Hans'],
  [['zh-Hans-HK'], 'zh-Hans'],
  [['zh-TW'], 'zh-Hant'],
  [['zh-hk'], 'zh-Hant'],
  [['yue'], 'zh-Hant'],
  [['de', 'zhx'], 'en'],
  [['zh-', '*'], 'zh-Hans'],
  [[], 'en'],
])('a browser that asks for %j gets %s', (tags, language) => {
  expect(preferredLanguage(tags)).toBe(language);
});
