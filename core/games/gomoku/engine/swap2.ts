import { cellAt, EMPTY } from '../grid.ts';
import { gridOf } from '../position.ts';
import { type Budget, shareOf } from './budget.ts';
import { below, type Random } from './random.ts';
import { after, boardOf, moveName, type Stones } from './setup.ts';
import { think } from './think.ts';

/** How many openings are compared. A small budget affords fewer, as each sets up a board. */
const TRIALS = 12;
const NODES_PER_TRIAL = 500;

/** A free point at most `spread` from the given one, as far as the board allows. */
export function pointNear(
  stones: Stones,
  x: number,
  y: number,
  spread: number,
  random: Random,
): string {
  const grid = gridOf(stones);
  const near = (centre: number): number => centre - spread + below(2 * spread + 1, random);
  for (;;) {
    const cell = cellAt(near(x), near(y));
    if (grid[cell] === EMPTY) return moveName(cell, stones.size);
  }
}

/** The next stone of an opening whose colours the opponent will choose: as level as can be found. */
export function levelStone(stones: Stones, budget: Budget, random: Random): string {
  const middle = stones.size >> 1;
  const trial = (): string => pointNear(stones, middle, middle, middle - 2, random);
  // Only the third stone and the fifth leave a choice.
  if (stones.moves.length !== 2 && stones.moves.length !== 4) return trial();
  const count = Math.min(TRIALS, 2 + Math.floor((budget.nodes ?? Infinity) / NODES_PER_TRIAL));
  const share = shareOf(budget, 1 / count);
  const trials = Array.from({ length: count }, () => {
    const move = trial();
    return { move, tilt: Math.abs(think(boardOf(after(stones, move)), share).score) };
  });
  return trials.reduce((best, next) => (next.tilt < best.tilt ? next : best)).move;
}

/** White moves next after three stones or five. */
export function betterColour(stones: Stones, budget: Budget): 'black' | 'white' {
  return think(boardOf(stones), budget).score >= 0 ? 'white' : 'black';
}
