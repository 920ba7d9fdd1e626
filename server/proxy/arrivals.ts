import { setImmediate } from 'node:timers/promises';

/**
 * Node accepts one connection in each turn of its event loop. If an address could fill those turns
 * with work, its next connections would fill the system's queue and keep everybody else out.
 */
export class Arrivals {
  /** Those that have connected since the queue was last empty. */
  readonly #addresses = new Set<string>();
  #hasAccepted = false;
  #emptied = Promise.resolve();

  note(address: string): void {
    if (this.#addresses.size === 0) this.#emptied = this.#untilEmpty();
    this.#addresses.add(address);
    this.#hasAccepted = true;
  }

  /** Makes an address that is still connecting wait until the queue is empty. */
  async waitFor(address: string): Promise<void> {
    if (this.#addresses.has(address)) await this.#emptied;
  }

  async #untilEmpty(): Promise<void> {
    // The rest of the turn that accepted the first.
    await setImmediate();
    while (this.#hasAccepted) {
      this.#hasAccepted = false;
      await setImmediate();
    }
    this.#addresses.clear();
  }
}
