/** From the weakest to the strongest. With three dice a group is a pair. */
export const HAND_KINDS = ['sum', 'group', 'straight', 'alike'] as const;
export type HandKind = (typeof HAND_KINDS)[number];

export interface Hand {
  readonly kind: HandKind;
  /** How many dice the largest group has. */
  readonly size: number;
  /** What the hand is named after: the group's face, the straight's top, or the total. */
  readonly value: number;
  /** The dice outside a group, highest first. They break ties. */
  readonly others: readonly number[];
}

export function handOf(dice: readonly number[]): Hand {
  const faces = dice.toSorted((a, b) => b - a);
  const count = (face: number): number => faces.filter((other) => other === face).length;
  const size = Math.max(...faces.map(count));
  const value = Math.max(...faces.filter((face) => count(face) === size));
  if (size > 1) {
    const others = faces.filter((face) => face !== value);
    return { kind: others.length ? 'group' : 'alike', size, value, others };
  }
  return value - Math.min(...faces) === faces.length - 1
    ? { kind: 'straight', size, value, others: [] }
    : { kind: 'sum', size, value: faces.reduce((total, face) => total + face), others: [] };
}

/** Among throws of as many dice, the better hand has the higher number and equal hands the same. */
export function strength(dice: readonly number[]): number {
  const { kind, size, value, others } = handOf(dice);
  const tiebreak = others.reduce((digits, face) => digits * 7 + face, 0);
  return ((HAND_KINDS.indexOf(kind) * 7 + size) * 37 + value) * 7 ** 4 + tiebreak;
}

/** Of all the throws of this many dice, how many make each kind of hand. */
export function waysToThrow(count: number): Record<HandKind, number> {
  const orderings = (faces: number, taken: number): number =>
    taken ? faces * orderings(faces - 1, taken - 1) : 1;
  const allDifferent = orderings(6, count);
  const straight = (7 - count) * orderings(count, count);
  return { sum: allDifferent - straight, group: 6 ** count - allDifferent - 6, straight, alike: 6 };
}
