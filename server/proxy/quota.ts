import type { Shares } from '../capacity.ts';

/** Counts what each address holds, up to its share. */
export class Quota {
  #total = 0;
  readonly #byAddress = new Map<string, number>();
  readonly #shares: Shares;

  constructor(shares: Shares) {
    this.#shares = shares;
  }

  /** Returns whether there was room. */
  take(address: string): boolean {
    const held = this.#byAddress.get(address) ?? 0;
    if (this.#total >= this.#shares.inAll || held >= this.#shares.perAddress) return false;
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
