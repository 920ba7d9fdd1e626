// Bounds on the calls that one object makes to others.
import type { Scheduler } from './ports.ts';

/** Rejects with the message if the call has not settled in time. */
export function within<Value>(
  scheduler: Scheduler,
  limitMs: number,
  call: Promise<Value>,
  message: string,
): Promise<Value> {
  const timeout = new Promise<never>((_, reject) =>
    scheduler.later(limitMs, () => reject(new Error(message))),
  );
  return Promise.race([call, timeout]);
}

export async function inBatches<Item>(
  items: readonly Item[],
  size: number,
  call: (item: Item) => Promise<unknown>,
): Promise<void> {
  for (let start = 0; start < items.length; start += size) {
    await Promise.all(items.slice(start, start + size).map(call));
  }
}
