/// <reference path="./blossom.d.ts" />
// A Swiss round at tables of two.
import blossom from 'edmonds-blossom-fixed';
import { sum } from '../../sum.ts';
import { type History, meetings } from './history.ts';
import { claimToStart, seatPair, unfairness } from './starts.ts';

/** Matching takes cubic time, so a large field is matched this many neighbours at a time. */
const BLOCK = 32;

// What a pair costs. Each outweighs all that those below it can add up to.
const REPEAT = 1e13;
const UNFAIR_START = 1e10;
const SQUARED_GAP = 4000;
const SAME_CLAIM = 1;

type Pair = readonly [History, History];

/** Takes the field best first. Returns each table by seat, and last any bye as a table of one. */
export function pairOff(field: readonly History[]): History[][] {
  const seated = (pairs: readonly Pair[]): History[][] => pairs.map((pair) => seatPair(...pair));
  if (field.length % 2 === 0) return seated(matchInBlocks(field));

  const fewest = Math.min(...field.map(({ byes }) => byes));
  let best = { repeats: Infinity, tables: [] as History[][] };
  // The bye moves up the standings only if the others would otherwise meet again.
  for (const bye of field.filter(({ byes }) => byes === fewest).reverse()) {
    const pairs = matchInBlocks(field.filter((one) => one !== bye));
    const repeats = sum(pairs.map((pair) => meetings(...pair)));
    if (repeats < best.repeats) best = { repeats, tables: [...seated(pairs), [bye]] };
    if (repeats === 0) break;
  }
  return best.tables;
}

/** A block that cannot be paired without a fault is doubled, at worst to the whole field. */
function matchInBlocks(field: readonly History[]): Pair[] {
  const matchAll = (size: number): Pair[] => {
    if (field.length <= size) return match(field);
    const pairs: Pair[] = [];
    for (let from = 0; from < field.length;) {
      // A few left over at the end would have too little choice.
      const to = field.length - from < 1.5 * size ? field.length : from + size;
      pairs.push(...match(field.slice(from, to)));
      from = to;
    }
    return pairs.some((pair) => faultsOf(...pair) > 0) ? matchAll(2 * size) : pairs;
  };
  return matchAll(BLOCK);
}

function match(block: readonly History[]): Pair[] {
  const edges = block.flatMap((one, from) =>
    block
      .slice(from + 1)
      .map((other, step) => [from, from + 1 + step, -costOf(one, other)] as const),
  );
  const mates = blossom(edges, true);
  return block.flatMap((one, index) => {
    const mate = mates[index] ?? -1;
    return mate > index ? [[one, block[mate] as History] as const] : [];
  });
}

function faultsOf(one: History, other: History): number {
  const unfair = Math.min(unfairness(one, other), unfairness(other, one));
  return REPEAT * meetings(one, other) + UNFAIR_START * unfair;
}

function costOf(one: History, other: History): number {
  const isSameClaim = claimToStart(one) * claimToStart(other) > 0;
  const gap = one.points - other.points;
  return faultsOf(one, other) + SQUARED_GAP * gap ** 2 + SAME_CLAIM * Number(isSameClaim);
}
