export type Language = 'en' | 'zh-Hans' | 'zh-Hant';

/** The first of a browser's language tags that the page speaks. */
export function preferredLanguage(tags: readonly string[]): Language {
  const tag = tags.find((candidate) => /^(en|zh|yue)\b/i.test(candidate));
  if (!tag || /^en/i.test(tag)) return 'en';
  return new Intl.Locale(tag).maximize().script === 'Hant' ? 'zh-Hant' : 'zh-Hans';
}
