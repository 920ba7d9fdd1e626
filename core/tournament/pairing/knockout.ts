import { survivorOf } from '../standings.ts';
import type { Pairing } from '../view.ts';

export function bracketRounds(count: number): number {
  return Math.ceil(Math.log2(count));
}

/** The first round, from the field in order of seeding. The best seeds get the byes, and meet last. */
export function seedBracket(field: readonly number[]): number[][] {
  let ties = [[0, 1]];
  while (2 * ties.length < field.length) {
    const lastSeed = 4 * ties.length - 1;
    ties = ties.flat().map((seed) => [seed, lastSeed - seed]);
  }
  return ties.map((seeds) => seeds.flatMap((seed) => field[seed] ?? []));
}

/** The round after these ties. A tie is empty if nobody came through to it. */
export function nextTies(ties: readonly Pairing[]): number[][] {
  const count = Math.floor((ties.at(-1)?.board ?? 0) / 2) + 1;
  return Array.from({ length: count }, (_, board) =>
    ties.flatMap((tie) => (Math.floor(tie.board / 2) === board ? (survivorOf(tie) ?? []) : [])),
  );
}
