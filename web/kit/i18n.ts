import { effect, signal } from '@preact/signals';
import { type Language, preferredLanguage } from './language.ts';
import { stored } from './storage.ts';

/** The shape of a table of English strings, which a translation must fill completely. */
export type Translation<English> = {
  readonly [Key in keyof English]: English[Key] extends string
    ? string
    : English[Key] extends (...values: infer Values) => string
      ? (...values: Values) => string
      : Translation<English[Key]>;
};

type Loaders<English> = Record<
  Exclude<Language, 'en'>,
  () => Promise<{ default: Translation<English> }>
>;

export const language = stored('language', preferredLanguage(navigator.languages));

let loading: Promise<unknown> = Promise.resolve();

/**
 * Gives a function that returns the strings in the reader's language. A component that calls it
 * is drawn again when the language changes. Only the language in use is downloaded.
 */
export function translated<English>(
  english: English,
  loaders: Loaders<English>,
): () => Translation<English> {
  const strings = signal(english as Translation<English>);
  effect(() => {
    const wanted = language.get();
    if (wanted === 'en') {
      strings.value = english as Translation<English>;
      return;
    }
    const arrival = loaders[wanted]().then((module) => {
      if (language.get() === wanted) strings.value = module.default;
    });
    // A translation that fails to arrive leaves the English in place.
    loading = Promise.allSettled([loading, arrival]);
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
