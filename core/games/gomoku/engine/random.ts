/** Spreads each bit of a 32-bit number over all 32. The constants are MurmurHash3's. */
export function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** Gives numbers strictly between 0 and 1. */
export type Random = () => number;

export function seededRandom(seed: number): Random {
  let state = scramble(seed);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return ((scramble(state) >>> 0) + 0.5) / 2 ** 32;
  };
}

export function below(limit: number, random: Random): number {
  return Math.floor(random() * limit);
}

/** So many of the items, each at most once. */
export function sample<Item>(items: readonly Item[], count: number, random: Random): Item[] {
  const rest = [...items];
  return items.slice(0, count).flatMap(() => rest.splice(below(rest.length, random), 1));
}
