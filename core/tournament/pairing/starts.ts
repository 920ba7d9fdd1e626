// Who starts, at a table of two.
import type { History } from './history.ts';

const MAX_IMBALANCE = 2;

/** Starts less the times that the other started. */
function balanceOf({ starts }: History): number {
  return starts.reduce((balance, started) => balance + (started ? 1 : -1), 0);
}

/** Whether starting, or not, would be the third time running or leave the count too uneven. */
function isUnfair(history: History, isStarting: boolean): boolean {
  const { starts } = history;
  const isThird = starts.at(-1) === isStarting && starts.at(-2) === isStarting;
  return isThird || balanceOf(history) * (isStarting ? 1 : -1) >= MAX_IMBALANCE;
}

/** To how many of the two it would be unfair if the first started. */
export function unfairness(first: History, second: History): number {
  return Number(isUnfair(first, true)) + Number(isUnfair(second, false));
}

/** How strongly the entrant is due to start. It is negative if they are due not to. */
export function claimToStart(history: History): number {
  const last = history.starts.at(-1);
  return -2 * balanceOf(history) + (last === undefined ? 0 : last ? -1 : 1);
}

/** The two by seat. With equal claims, the first has theirs met. */
export function seatPair(one: History, other: History): History[] {
  const order =
    unfairness(other, one) - unfairness(one, other) ||
    claimToStart(one) - claimToStart(other) ||
    claimToStart(one);
  return order >= 0 ? [one, other] : [other, one];
}
