import { useEffect, useState } from 'preact/hooks';
import { translationsLoaded } from '../i18n/translate.ts';

/** Code that is downloaded on first use: `() => import('./part.tsx')`. */
export type Lazy<Value> = () => Promise<{ default: Value }>;

/** Downloads a part together with its strings. */
export async function load<Value>(part: Lazy<Value>): Promise<Value> {
  const module = await part();
  await translationsLoaded();
  return module.default;
}

/** The part once it has arrived. Pass a function that stays the same between renders. */
export function useLazy<Value>(part: Lazy<Value> | undefined): Value | undefined {
  const [loaded, setLoaded] = useState<{ part: Lazy<Value>; value: Value }>();
  useEffect(() => {
    if (part) load(part).then((value) => setLoaded({ part, value }));
  }, [part]);
  return loaded?.part === part ? loaded?.value : undefined;
}
