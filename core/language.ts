/** Each language under its own name. Every `strings/` folder has a file for each. */
export const LANGUAGES = { en: 'English', 'zh-Hans': '简体中文', 'zh-Hant': '繁體中文' };

export type Language = keyof typeof LANGUAGES;

/** The first of a browser's language tags that the page speaks. */
export function preferredLanguage(tags: readonly string[]): Language {
  const tag = tags.find((candidate) => /^(en|zh|yue)\b/i.test(candidate));
  if (!tag || /^en/i.test(tag)) return 'en';
  // Not `Intl.Locale`, which throws at the malformed tags that a request's header can hold.
  return /^(yue|zh[-_](hant|tw|hk|mo))\b(?!-hans)/i.test(tag) ? 'zh-Hant' : 'zh-Hans';
}
