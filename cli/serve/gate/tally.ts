import type { Quota } from './capacity.ts';

/** Counts what each address holds, within a quota. */
export class Tally {
  #total = 0;
  readonly #byAddress = new Map<string, number>();
  readonly #quota: Quota;

  constructor(quota: Quota) {
    this.#quota = quota;
  }

  /** Returns whether there was room. */
  take(address: string): boolean {
    const held = this.#byAddress.get(address) ?? 0;
    if (this.#total >= this.#quota.inAll || held >= this.#quota.perAddress) return false;
    this.#byAddress.set(address, held + 1);
    this.#total++;
    return true;
  }

  release(address: string): void {
    const held = this.#byAddress.get(address) ?? 0;
    if (held > 1) this.#byAddress.set(address, held - 1);
    else this.#byAddress.delete(address);
    this.#total--;
  }
}
