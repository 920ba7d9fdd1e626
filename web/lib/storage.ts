import { signal } from '@preact/signals';
import { STORAGE_PREFIX } from './storage-keys.ts';

export interface Stored<Value> {
  /** Components that read it are drawn again when it changes, in this tab or another. */
  get(): Value;
  set(value: Value): void;
}

/** One for each name, since a page gets no `storage` event for what it writes itself. */
const opened: Record<string, Stored<unknown>> = {};

/** A JSON value kept on this device. Where storage is blocked or full, it lasts until a reload. */
export function stored<Value>(name: string, initial: Value): Stored<Value> {
  const key = STORAGE_PREFIX + name;
  opened[key] ??= open(key, initial);
  return opened[key] as Stored<Value>;
}

function open<Value>(key: string, initial: Value): Stored<Value> {
  const current = signal(initial);

  function load(): void {
    try {
      current.value = JSON.parse(localStorage.getItem(key) ?? 'null') ?? initial;
    } catch {
      // Browsers deny storage to some embedded pages.
    }
  }

  load();
  addEventListener('storage', (event) => event.key === key && load());
  // A page that the Back button revives has slept through other pages' changes.
  addEventListener('pageshow', (event) => event.persisted && load());
  return {
    get: () => current.value,
    set(value) {
      current.value = value;
      try {
        if (value === null) localStorage.removeItem(key);
        else localStorage.setItem(key, JSON.stringify(value));
      } catch {
        // The value still holds in memory.
      }
    },
  };
}

/** The values whose names begin with a prefix, each with the rest of its name. */
export function storedUnder<Value>(prefix: string): [name: string, value: Value][] {
  const start = STORAGE_PREFIX + prefix;
  try {
    return Object.entries<string>(localStorage)
      .filter(([key]) => key.startsWith(start))
      .map(([key, json]) => [key.slice(start.length), JSON.parse(json)]);
  } catch {
    return [];
  }
}

/** Removes the values whose names end with a suffix, such as a table's id. */
export function forgetStored(suffix: string): void {
  for (const [name] of storedUnder('')) {
    if (name.endsWith(suffix)) localStorage.removeItem(STORAGE_PREFIX + name);
  }
}
