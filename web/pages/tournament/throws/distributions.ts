import {
  HAND_KINDS,
  type HandKind,
  handOf,
  waysToThrow,
} from '../../../../core/games/three-dice/hand.ts';
import { sum } from '../../../../core/sum.ts';
import type { Throws } from '../../../../core/table/report.ts';

const FACES = [1, 2, 3, 4, 5, 6];

export interface Distribution<Outcome> {
  /** How many were observed in all. */
  readonly total: number;
  /** An outcome's exact chance is its `ways` out of these. */
  readonly allWays: number;
  readonly rows: readonly {
    readonly outcome: Outcome;
    readonly count: number;
    readonly ways: number;
  }[];
}

function distribution<Outcome>(
  tally: Throws,
  outcomesOf: (faces: number[]) => readonly Outcome[],
  ways: ReadonlyMap<Outcome, number>,
): Distribution<Outcome> {
  const counts = new Map<Outcome, number>();
  for (const [faces, times] of Object.entries(tally)) {
    for (const outcome of outcomesOf(Array.from(faces, Number))) {
      counts.set(outcome, (counts.get(outcome) ?? 0) + times);
    }
  }
  return {
    total: sum([...counts.values()]),
    allWays: sum([...ways.values()]),
    rows: [...ways].map(([outcome, ways]) => ({ outcome, ways, count: counts.get(outcome) ?? 0 })),
  };
}

/** Every throw of an event has the same number of dice. Before the first, this gives 0. */
export function diceIn(tally: Throws): number {
  return Object.keys(tally)[0]?.length ?? 0;
}

export function facesIn(tally: Throws): Distribution<number> {
  return distribution(tally, (faces) => faces, waysToSum(1));
}

export function sumsIn(tally: Throws): Distribution<number> {
  return distribution(tally, (faces) => [sum(faces)], waysToSum(diceIn(tally)));
}

export function handsIn(tally: Throws): Distribution<HandKind> {
  const ways = waysToThrow(diceIn(tally));
  const kinds = new Map(HAND_KINDS.map((kind) => [kind, ways[kind]]));
  return distribution(tally, (faces) => [handOf(faces).kind], kinds);
}

/** Of all the throws of this many dice, how many make each total, from the lowest. */
function waysToSum(dice: number): Map<number, number> {
  if (dice === 0) return new Map([[0, 1]]);
  const ways = new Map<number, number>();
  for (const [total, count] of waysToSum(dice - 1)) {
    for (const face of FACES) ways.set(total + face, (ways.get(total + face) ?? 0) + count);
  }
  return ways;
}
