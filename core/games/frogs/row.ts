/** A pond from left to right, one character a place: `>>>.<<<`. Places count from 0. */
export type Row = string;

const RIGHTWARD = '>';
const LEFTWARD = '<';
export const FREE = '.';
/** Can be jumped, but not landed on. */
export const ROCK = '#';

/** 1 for a frog that faces right, -1 for one that faces left, and 0 where there is no frog. */
export function headingAt(row: Row, place: number): number {
  return Number(row[place] === RIGHTWARD) - Number(row[place] === LEFTWARD);
}

/** Where the frog on a place would land. A frog never has more than one move. */
export function landing(row: Row, from: number): number | undefined {
  const heading = headingAt(row, from);
  if (heading === 0) return undefined;
  return [from + heading, from + 2 * heading].find((place) => row[place] === FREE);
}

/** The places whose frogs can move. */
export function movable(row: Row): number[] {
  return [...Array(row.length).keys()].filter((place) => landing(row, place) !== undefined);
}

/** The row after the frog on a place has moved, if it can. */
export function hop(row: Row, from: number): Row {
  const to = landing(row, from);
  if (to === undefined) return row;
  return [...row].with(to, row.charAt(from)).with(from, FREE).join('');
}

/** The finished row: each group packed against the bank that it faces. */
export function goalOf(row: Row): Row {
  const stones = [LEFTWARD, FREE, RIGHTWARD].flatMap((kind) =>
    [...row].filter((place) => place === kind),
  );
  return [...row].map((place) => (place === ROCK ? ROCK : stones.shift())).join('');
}

export function isSolved(row: Row): boolean {
  return row === goalOf(row);
}

export function isStuck(row: Row): boolean {
  return movable(row).length === 0 && !isSolved(row);
}

/** The share of the way from `start` to the finish that the frogs have covered, in whole percent. */
export function progress(start: Row, row: Row): number {
  const advance = (of: Row): number =>
    [...of].reduce((sum, _, place) => sum + headingAt(of, place) * place, 0);
  const covered = advance(row) - advance(start);
  return Math.floor((100 * covered) / (advance(goalOf(start)) - advance(start)));
}
