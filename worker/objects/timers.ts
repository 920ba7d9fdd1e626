import { logError } from '../log.ts';

interface Slot {
  readonly timer: number;
  readonly tasks: Set<() => void>;
}

/**
 * An object may have only 10,000 timers, and the hall's tables and sockets can want more. Here
 * tasks that fall due in the same `grainMs` share one.
 */
export class Timers {
  readonly #slots = new Map<number, Slot>();
  readonly #grainMs: number;

  constructor(grainMs: number) {
    this.#grainMs = grainMs;
  }

  /** Returns a way to call the task off. */
  set(delayMs: number, task: () => void): () => void {
    const key = Math.floor((Date.now() + delayMs) / this.#grainMs);
    const slot = this.#slots.get(key) ?? this.#open(key, delayMs);
    slot.tasks.add(task);
    return () => {
      slot.tasks.delete(task);
      if (slot.tasks.size > 0 || this.#slots.get(key) !== slot) return;
      this.#slots.delete(key);
      clearTimeout(slot.timer);
    };
  }

  #open(key: number, delayMs: number): Slot {
    const tasks = new Set<() => void>();
    const timer = setTimeout(() => {
      this.#slots.delete(key);
      for (const task of tasks) {
        try {
          task();
        } catch (error) {
          logError(undefined, error);
        }
      }
    }, delayMs);
    const slot = { timer, tasks };
    this.#slots.set(key, slot);
    return slot;
  }
}
