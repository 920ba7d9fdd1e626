import type { KeyedStore } from '../core/room/keyed-store.ts';

/** The part of an object's key-value storage whose keys begin with a prefix. */
export function keyedStore<Value>(kv: SyncKvStorage, prefix: string): KeyedStore<Value> {
  return {
    list: () =>
      Array.from(kv.list<Value>({ prefix }), ([key, value]) => [key.slice(prefix.length), value]),
    put: (name, value) => kv.put(prefix + name, value),
    delete: (name) => kv.delete(prefix + name),
  };
}
