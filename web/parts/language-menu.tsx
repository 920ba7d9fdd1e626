import type { JSX } from 'preact';
import { language } from '../kit/i18n.ts';
import type { Language } from '../kit/language.ts';
import { t } from './strings/index.ts';

const NAMES: Record<Language, string> = {
  en: 'English',
  'zh-Hans': '简体中文',
  'zh-Hant': '繁體中文',
};

export function LanguageMenu(): JSX.Element {
  return (
    <select
      class="input language-menu"
      aria-label={t().language}
      value={language.get()}
      onChange={(event) => language.set(event.currentTarget.value as Language)}
    >
      {Object.entries(NAMES).map(([code, name]) => (
        <option key={code} value={code} lang={code}>
          {name}
        </option>
      ))}
    </select>
  );
}
