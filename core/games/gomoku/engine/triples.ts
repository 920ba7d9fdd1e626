// biome-ignore-all lint/style/noNonNullAssertion: indices into these fixed tables are in range.

/** Three signed numbers of 17 bits in one double, so that a single addition adds all three. */
export type Triple = number;

export const PARTS = 3;
const PART_BITS = 17;
const PLACES = Float64Array.from({ length: PARTS }, (_, part) => 2 ** (PART_BITS * part));
const SHIFTS = PLACES.map((place) => 1 / place);

/** The triple at `index` of a table that lists three numbers for each. */
export function tripleAt(table: readonly number[], index: number): Triple {
  let triple = 0;
  for (let part = 0; part < PARTS; part++) triple += table[PARTS * index + part]! * PLACES[part]!;
  return triple;
}

export function triplesOf(table: readonly number[]): Float64Array {
  return new Float64Array(table.length / PARTS).map((_, index) => tripleAt(table, index));
}

/** Rounding drops the parts below, and the shifts drop those above. */
export function partOf(triple: Triple, part: number): number {
  return (Math.round(triple * SHIFTS[part]!) << (32 - PART_BITS)) >> (32 - PART_BITS);
}
