import { effect, signal } from '@preact/signals';
import { preferredLanguage } from '../../core/language.ts';
import { importPart } from '../lib/import-part.ts';
import { retry } from '../lib/retry.ts';
import { stored } from '../lib/storage.ts';
import type { Translation } from './translation.ts';

export type { Translation };

export const language = stored('language', preferredLanguage(navigator.languages));

let loading: Promise<unknown> = Promise.resolve();
/** The bundles that have no strings in any language yet. */
const missing = new Set<object>();

/**
 * Gives a function that returns the strings in the reader's language. A component that calls it
 * is drawn again when the language changes. `files` is the `import.meta.glob` of a `strings/`
 * folder, and only the language in use is downloaded.
 *
 * `english` stands in while a translation fails to arrive. A game passes null and has its English
 * among the files, since a page in another language has no room for both.
 */
export function translated<English>(
  english: English | null,
  files: Record<string, () => Promise<unknown>>,
): () => Translation<English> {
  const strings = signal(english as Translation<English>);
  if (!english) missing.add(strings);
  effect(() => {
    const wanted = language.get();
    const download = files[`./${wanted}.ts`];
    if (!download) {
      strings.value = english as Translation<English>;
      return;
    }
    const firstAttempt = new Promise<void>((settled) => {
      retry(() => importPart(download), settled).then((module) => {
        // Each translation's own file checks its shape, with `satisfies`.
        if (language.get() === wanted) {
          strings.value = (module as { default: Translation<English> }).default;
          missing.delete(strings);
        }
        settled();
      });
    });
    loading = Promise.all([loading, firstAttempt]);
  });
  return () => strings.value;
}

/** Resolves once the code loaded so far has its strings, so that no English flashes by. */
export async function translationsLoaded(): Promise<void> {
  const awaited = loading;
  await awaited;
  // More code may have arrived meanwhile, whose strings are on their way and not missing.
  if (loading !== awaited) return translationsLoaded();
  if (missing.size > 0) throw new Error('Some strings have not arrived.');
}

/** As `<bdi>` would, keeps a right-to-left name from putting its sentence out of order. */
export function isolated(name = ''): string {
  return `\u2068${name}\u2069`;
}
