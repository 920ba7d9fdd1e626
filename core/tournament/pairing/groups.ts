// A Swiss round at tables of three or more.
import { sum } from '../../sum.ts';
import { type History, meetings } from './history.ts';

/** Up to this many, every seating is tried. */
const EXHAUSTIVE = 10;
/** How far apart in the standings two may be and still change tables. */
const REACH = 64;
/** Meeting again outweighs any gap in points. */
const REPEAT = 1e9;
/** Costs are whole numbers, so that a search cannot go round in circles of rounding. */
const SQUARED_GAP = 1000;

/** Tables of places in the field. */
type Seating = number[][];
/** What it costs to seat one place with some others. */
type Cost = (place: number, others: readonly number[]) => number;

/** As few tables as will do, as even as can be. Nobody sits alone, even if a table is one over. */
export function tableSizes(count: number, seats: number): number[] {
  const tables = Math.min(Math.ceil(count / seats), Math.floor(count / 2));
  return Array.from({ length: tables }, (_, index) => Math.ceil((count - index) / tables));
}

/** Cuts a list into pieces of these sizes. */
export function cut<Item>(items: readonly Item[], sizes: readonly number[]): Item[][] {
  const rest = [...items];
  return sizes.map((size) => rest.splice(0, size));
}

/** Takes the field best first. Returns each table by seat. */
export function groupOff(field: readonly History[], seats: number): History[][] {
  const sizes = tableSizes(field.length, seats);
  const costs = new Float64Array(field.length ** 2).fill(-1);
  const pairCost = (place: number, other: number): number => {
    const index = place * field.length + other;
    if (costs[index] === -1) costs[index] = costOf(at(place), at(other));
    return costs[index] ?? 0;
  };
  const cost: Cost = (place, others) =>
    others.reduce((total, other) => total + (other === place ? 0 : pairCost(place, other)), 0);
  const at = (place: number): History => field[place] as History;
  const seating =
    field.length <= EXHAUSTIVE
      ? searchAll(sizes, cost)
      : improve(cut([...field.keys()], sizes), cost);
  return seating
    .sort((a, b) => Math.min(...a) - Math.min(...b))
    .map((places) => places.map(at).sort((a, b) => startsOf(a) - startsOf(b)));
}

function costOf(one: History, other: History): number {
  return REPEAT * meetings(one, other) + Math.round(SQUARED_GAP * (one.points - other.points) ** 2);
}

/** Whoever has started least sits first, but not for the third time running. */
function startsOf({ starts }: History): number {
  if (starts.at(-1) && starts.at(-2)) return starts.length + 1;
  return sum(starts.map(Number)) + (starts.at(-1) ? 0.5 : 0);
}

/** Exchanges two entrants at a time, for as long as that lowers the cost. */
function improve(seating: Seating, cost: Cost): Seating {
  const tableOf = seating.flatMap((table) => table.map(() => table));
  const exchange = (one: number, other: number): boolean => {
    const [here = [], there = []] = [tableOf[one], tableOf[other]];
    if (here === there) return false;
    const after = cost(one, there) + cost(other, here) - 2 * cost(one, [other]);
    if (after >= cost(one, here) + cost(other, there)) return false;
    here[here.indexOf(one)] = other;
    there[there.indexOf(other)] = one;
    [tableOf[one], tableOf[other]] = [there, here];
    return true;
  };
  for (let hasImproved = true; hasImproved;) {
    hasImproved = false;
    for (let one = 0; one < tableOf.length; one++) {
      const last = Math.min(one + REACH, tableOf.length - 1);
      for (let other = one + 1; other <= last; other++)
        if (exchange(one, other)) hasImproved = true;
    }
  }
  return seating;
}

/** Branch and bound. */
function searchAll(sizes: readonly number[], cost: Cost): Seating {
  const count = sum(sizes);
  const seating: Seating = sizes.map(() => []);
  let best = { total: Infinity, seating };
  function seat(place: number, total: number): void {
    if (total >= best.total) return;
    if (place === count) best = { total, seating: seating.map((table) => [...table]) };
    for (const [index, table] of seating.entries()) {
      const isLikeLast = seating[index - 1]?.length === 0 && sizes[index - 1] === sizes[index];
      if (table.length === sizes[index] || isLikeLast) continue;
      const added = cost(place, table);
      table.push(place);
      seat(place + 1, total + added);
      table.pop();
    }
  }
  seat(0, 0);
  return best.seating;
}
