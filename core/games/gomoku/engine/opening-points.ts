import { cellsOf, EMPTY } from '../grid.ts';
import { zoneAllows } from '../openings/machine.ts';
import { equivalentsIn } from '../openings/symmetry.ts';
import { cellNamed, pointName } from '../points.ts';
import { gridOf } from '../position.ts';
import { type Budget, shareOf } from './budget.ts';
import { nearbyMoves } from './candidates.ts';
import { evaluate, SCORE_UNIT } from './evaluation.ts';
import { cellOf } from './ordering.ts';
import { type Random, sample } from './random.ts';
import { after, boardOf, type Stones } from './setup.ts';
import { think } from './think.ts';

/** A point, and the score of the colour that has played it. */
export interface Rated {
  readonly point: string;
  readonly score: number;
}

/** How many points are compared. */
const TRIALS = 16;
/** A smaller budget buys less than it costs to set up a search for each point. */
const MIN_SEARCH_NODES = 2000;
/** Openings that are this close to each other are equally level, which varies the games. */
const LEVEL_MARGIN = SCORE_UNIT / 4;

function canSearch({ nodes = Infinity }: Budget): boolean {
  return nodes >= MIN_SEARCH_NODES;
}

/** Scores each point without a search. */
function estimate(stones: Stones, points: readonly string[]): Rated[] {
  const board = boardOf(stones);
  return points.map((point) => {
    board.play(cellNamed(point, stones.size));
    const score = 0 - evaluate(board);
    board.undo();
    return { point, score };
  });
}

/** Scores each point as well as the budget allows, best first. */
export function rate(stones: Stones, points: readonly string[], budget: Budget): Rated[] {
  const share = shareOf(budget, 1 / points.length);
  const rated = canSearch(budget)
    ? points.map((point) => ({
        point,
        score: 0 - think(boardOf(after(stones, point)), share).score,
      }))
    : estimate(stones, points);
  return rated.sort((a, b) => b.score - a.score);
}

/** The points without those that mirror an earlier one. */
function distinct(stones: Stones, points: readonly string[]): string[] {
  const equivalents = equivalentsIn(stones);
  const seen = new Set<string>();
  return points.filter((point) => {
    if (seen.has(point)) return false;
    for (const image of equivalents(point)) seen.add(image);
    return true;
  });
}

/** The most promising of the `legal` points near the stones, no two of them equivalent. */
export function promising(stones: Stones, legal?: readonly string[]): string[] {
  const nearby = nearbyMoves(boardOf(stones)).map((move) => pointName(cellOf(move), stones.size));
  const allowed = nearby.filter((point) => legal?.includes(point) ?? true);
  return distinct(stones, allowed).slice(0, TRIALS);
}

/** The free points within the square of that side around the middle, or around `centre`. */
export function pointsWithin(
  stones: Stones,
  side: number,
  centre?: { x: number; y: number },
): string[] {
  const { size } = stones;
  const zone = { x: size >> 1, y: size >> 1, ...centre, side, keeps: 'inside' } as const;
  const grid = gridOf(stones);
  return cellsOf(size)
    .filter((cell) => grid[cell] === EMPTY && zoneAllows(zone, cell))
    .map((cell) => pointName(cell, size));
}

/**
 * The next stone of an opening whose colours the opponent will choose: as level as can be found.
 * By default it keeps two points from the edge.
 */
export function levelStone(
  stones: Stones,
  budget: Budget,
  random: Random,
  legal: readonly string[] = pointsWithin(stones, stones.size - 4),
): string {
  // Two stones cannot tilt a game.
  if (stones.moves.length < 2) return sample(legal, 1, random)[0] as string;
  const byTilt = (rated: readonly Rated[]): string[] =>
    rated
      .map(({ point, score }) => ({ point, tilt: Math.abs(score) + LEVEL_MARGIN * random() }))
      .sort((a, b) => a.tilt - b.tilt)
      .map(({ point }) => point);
  // The side that is behind needs one of its best points, and the side that is ahead a poor one.
  const best = promising(stones, legal).slice(0, TRIALS / 4);
  const points = distinct(stones, [...best, ...sample(legal, TRIALS - best.length, random)]);
  const half = shareOf(budget, 1 / 2);
  const shortlist = byTilt(rate(stones, points, half)).slice(0, TRIALS / 4);
  return (canSearch(half) ? byTilt(rate(stones, shortlist, half)) : shortlist)[0] as string;
}
