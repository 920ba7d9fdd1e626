import type { OutboxStore, Pending } from '../core/room/outbox.ts';

const PREFIX = 'outbox/';

export function outboxStore(kv: SyncKvStorage): OutboxStore {
  return {
    list: () =>
      Array.from(kv.list<Pending>({ prefix: PREFIX }), ([key, pending]) => [
        key.slice(PREFIX.length),
        pending,
      ]),
    put: (address, pending) => kv.put(PREFIX + address, pending),
    delete: (address) => kv.delete(PREFIX + address),
  };
}
