import type { JSX } from 'preact';
import { LANGUAGES, type Language } from '../../core/language.ts';
import { t } from '../i18n/strings/index.ts';
import { language } from '../i18n/translate.ts';

export function LanguageMenu(): JSX.Element {
  return (
    <select
      class="input language-menu"
      aria-label={t().language}
      value={language.get()}
      onChange={(event) => language.set(event.currentTarget.value as Language)}
    >
      {Object.entries(LANGUAGES).map(([code, name]) => (
        <option key={code} value={code} lang={code}>
          {name}
        </option>
      ))}
    </select>
  );
}
