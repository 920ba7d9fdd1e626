export type Language = 'en' | 'zh-Hans' | 'zh-Hant';

/** For the few words that are not worth a download of their own. */
export type InEachLanguage = Readonly<Record<Language, string>>;

/** The first of a browser's language tags that the page speaks. */
export function preferredLanguage(tags: readonly string[]): Language {
  const tag = tags.find((candidate) => /^(en|zh|yue)\b/i.test(candidate));
  if (!tag || /^en/i.test(tag)) return 'en';
  return new Intl.Locale(tag).maximize().script === 'Hant' ? 'zh-Hant' : 'zh-Hans';
}
