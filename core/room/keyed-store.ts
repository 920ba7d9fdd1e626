/** Stored values of one kind, by name. */
export interface KeyedStore<Value> {
  list(): Iterable<[name: string, value: Value]>;
  put(name: string, value: Value): void;
  delete(name: string): void;
}
