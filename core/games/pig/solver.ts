import type { Seat } from '../../game.ts';
import { CLASSIC_TARGET as GOAL, type PigState, rivalScore, scoreOf, turnTotal } from './rules.ts';

/** A two-player position, as the player with the die sees it. */
export interface Position {
  readonly mine: number;
  readonly theirs: number;
  readonly total: number;
}

/** The chance that the player with the die wins under perfect play, by `indexOf`. */
export type Chances = Float64Array;

/** Above rounding noise, which never settles, and far below the closest call (3e-8). */
const TOLERANCE = 1e-13;

function indexOf(mine: number, theirs: number, total: number): number {
  return (mine * GOAL + theirs) * GOAL + total;
}

function lookUp(chances: Chances, mine: number, theirs: number, total: number): number {
  return mine + total >= GOAL ? 1 : (chances[indexOf(mine, theirs, total)] ?? 0);
}

function afterHold(chances: Chances, mine: number, theirs: number, total: number): number {
  return 1 - lookUp(chances, theirs, mine + total, 0);
}

function afterRoll(chances: Chances, mine: number, theirs: number, total: number): number {
  let sum = afterHold(chances, mine, theirs, 0);
  for (let face = 2; face <= 6; face++) sum += lookUp(chances, mine, theirs, total + face);
  return sum / 6;
}

/** Recomputes every total of one turn, and returns how far the chance at its start moved. */
function sweep(chances: Chances, mine: number, theirs: number): number {
  const before = lookUp(chances, mine, theirs, 0);
  for (let total = GOAL - 1 - mine; total >= 0; total--) {
    chances[indexOf(mine, theirs, total)] = Math.max(
      afterRoll(chances, mine, theirs, total),
      // Holding nothing is a sure 1, so it never beats a roll.
      total > 0 ? afterHold(chances, mine, theirs, total) : 0,
    );
  }
  return Math.abs(lookUp(chances, mine, theirs, 0) - before);
}

/**
 * Solves two-player Pig to 100 by value iteration. Banked points never fall, so the pairs of scores
 * are settled from the highest down, and only a pair and its mirror image depend on each other.
 */
export function solve(): Chances {
  const chances = new Float64Array(GOAL ** 3);
  for (let high = GOAL - 1; high >= 0; high--) {
    for (let low = high; low >= 0; low--) {
      while (sweep(chances, high, low) + sweep(chances, low, high) > TOLERANCE);
    }
  }
  return chances;
}

/** The chance of winning after each move, with perfect play from there on. */
export function prospects(
  chances: Chances,
  { mine, theirs, total }: Position,
): { readonly roll: number; readonly hold: number } {
  return {
    roll: afterRoll(chances, mine, theirs, total),
    hold: afterHold(chances, mine, theirs, total),
  };
}

/** The position of a two-player match. */
export function positionOf(state: PigState): Position {
  const { seat } = state.turn;
  return {
    mine: scoreOf(state, seat),
    theirs: rivalScore(state, seat),
    total: turnTotal(state.turn),
  };
}

/** A seat's chance of winning a two-player match, if both play perfectly from here. */
export function chanceOf(chances: Chances, state: PigState, seat: Seat): number {
  if (state.result) return Number(state.result.winners.includes(seat));
  const { mine, theirs, total } = positionOf(state);
  const chance = lookUp(chances, mine, theirs, total);
  return seat === state.turn.seat ? chance : 1 - chance;
}
