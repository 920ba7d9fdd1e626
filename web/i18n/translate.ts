import { effect, signal } from '@preact/signals';
import { preferredLanguage } from '../../core/language.ts';
import { importPart } from '../lib/import-part.ts';
import { retry } from '../lib/retry.ts';
import { stored } from '../lib/storage.ts';

/** The shape of a table of English strings, which a translation must fill completely. */
export type Translation<English> = {
  readonly [Key in keyof English]: English[Key] extends string
    ? string
    : English[Key] extends (...values: infer Values) => string
      ? (...values: Values) => string
      : Translation<English[Key]>;
};

export const language = stored('language', preferredLanguage(navigator.languages));

let loading: Promise<unknown> = Promise.resolve();

/**
 * Gives a function that returns the strings in the reader's language. A component that calls it
 * is drawn again when the language changes. `translations` is the `import.meta.glob` of a
 * `strings/` folder, and only the language in use is downloaded.
 */
export function translated<English>(
  english: English,
  translations: Record<string, () => Promise<unknown>>,
): () => Translation<English> {
  const strings = signal(english as Translation<English>);
  effect(() => {
    const wanted = language.get();
    const download = translations[`./${wanted}.ts`];
    if (!download) {
      strings.value = english as Translation<English>;
      return;
    }
    // The English stands in until a translation that failed to arrive has been fetched again.
    const firstAttempt = new Promise<void>((settled) => {
      retry(() => importPart(download), settled).then((module) => {
        // Each translation's own file checks its shape, with `satisfies`.
        if (language.get() === wanted)
          strings.value = (module as { default: Translation<English> }).default;
        settled();
      });
    });
    loading = Promise.all([loading, firstAttempt]);
  });
  return () => strings.value;
}

/** Settles once the code loaded so far has its strings, so that no English flashes by. */
export function translationsLoaded(): Promise<unknown> {
  return loading;
}

/** As `<bdi>` would, keeps a right-to-left name from putting its sentence out of order. */
export function isolated(name = ''): string {
  return `\u2068${name}\u2069`;
}
