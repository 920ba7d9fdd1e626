import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { translationsLoaded } from '../i18n/translate.ts';
import { importPart } from '../lib/import-part.ts';
import { retry } from '../lib/retry.ts';

/** Code that is downloaded on first use: `() => import('./part.tsx')`. */
export type Lazy<Value> = () => Promise<{ default: Value }>;

/** The parts that `load` is still trying to get. `LoadFailure` says so while there are any. */
export const missingParts = signal<readonly Lazy<unknown>[]>([]);

/** One attempt to download a part together with its strings. */
export async function fetchPart<Value>(part: Lazy<Value>): Promise<Value> {
  const module = await importPart(part);
  await translationsLoaded();
  return module.default;
}

/** Downloads a part, however many attempts that takes. */
export async function load<Value>(part: Lazy<Value>): Promise<Value> {
  const others = (): Lazy<unknown>[] => missingParts.peek().filter((other) => other !== part);
  const value = await retry(
    () => fetchPart(part),
    () => {
      missingParts.value = [...others(), part];
    },
  );
  missingParts.value = others();
  return value as Value;
}

/**
 * A part that has no place of its own to wait in, as `AwaitPart` gives, once it has arrived. Pass
 * a function that stays the same between renders.
 */
export function useLazy<Value>(part: Lazy<Value> | undefined): Value | undefined {
  const [loaded, setLoaded] = useState<{ part: Lazy<Value>; value: Value }>();
  useEffect(() => {
    if (part) load(part).then((value) => setLoaded({ part, value }));
  }, [part]);
  return loaded?.part === part ? loaded?.value : undefined;
}
