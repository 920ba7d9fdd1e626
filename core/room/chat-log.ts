import { KEPT_CHAT_LINES } from '../limits.ts';
import { type ChatLine, linesFor, type Said } from '../table/chat.ts';
import type { Store } from './ports.ts';

/** The players' latest chat lines, read from the store when they are first needed. */
export class ChatLog {
  #lines: readonly Said[] | undefined;
  readonly #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  /** For a line that has just been stored. */
  add(said: Said): void {
    this.#lines &&= [...this.#lines, said].slice(-KEPT_CHAT_LINES);
  }

  linesFor(people: readonly string[]): ChatLine[] {
    this.#lines ??= this.#store.chat();
    return linesFor(this.#lines, people);
  }
}
