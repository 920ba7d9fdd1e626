import type { Shares } from '../capacity.ts';

/** One of the things that a quota counts. */
export interface Slot {
  /** A spare slot is taken away when a newcomer finds no other. */
  setSpare(isSpare: boolean): void;
  release(): void;
}

/** Ends a slot's connection and releases it. */
type Evict = () => void;

/** Counts what each address holds, up to its share. */
export class Quota {
  #total = 0;
  /** Here and by address, those that have been spare the longest come first. */
  readonly #spare = new Set<Evict>();
  readonly #byAddress = new Map<string, { count: number; readonly spare: Set<Evict> }>();
  readonly #shares: Shares;

  constructor(shares: Shares) {
    this.#shares = shares;
  }

  get total(): number {
    return this.#total;
  }

  /** Null if there is no room. */
  take(address: string, close: () => void): Slot | null {
    const held = this.#byAddress.get(address) ?? { count: 0, spare: new Set() };
    const isOverShare = held.count >= this.#shares.perAddress;
    if (isOverShare || this.#total >= this.#shares.inAll) {
      const [evictOther] = isOverShare ? held.spare : this.#spare;
      if (!evictOther) return null;
      evictOther();
    }
    this.#byAddress.set(address, held);
    held.count++;
    this.#total++;

    let isHeld = true;
    const setSpare = (isSpare: boolean): void => {
      for (const spare of [this.#spare, held.spare]) {
        if (isSpare && isHeld) spare.add(evict);
        else spare.delete(evict);
      }
    };
    const release = (): void => {
      if (!isHeld) return;
      isHeld = false;
      setSpare(false);
      this.#total--;
      if (--held.count === 0) this.#byAddress.delete(address);
    };
    const evict = (): void => {
      release();
      close();
    };
    return { setSpare, release };
  }
}
