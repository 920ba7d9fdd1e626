import { DIRECTIONS } from './lines.ts';
import {
  CLOSED_FOUR,
  CLOSED_THREE,
  FIVE_IN_LINE,
  FOUL_LINE,
  OPEN_FOUR,
  OPEN_THREE,
  OPEN_TWO,
  type Shape,
} from './patterns.ts';

/** One colour's shapes on the four lines through a point, four bits for each. */
export type Star = number;

/** What a stone on a point would make on all its lines together, from harmless to winning. */
export type Threat = number;

const NOTHING = 0;
/** An overline or two fours of renju's Black. */
export const FOUL = 1;
const TWO = 2;
const HALF_THREE = 3;
const DOUBLE_TWO = 4;
const HALF_THREE_AND_MORE = 5;
export const THREE = 6;
const THREE_AND_TWO = 7;
const THREE_AND_HALF_THREE = 8;
export const DOUBLE_THREE = 9;
export const FOUR = 10;
const FOUR_AND_TWO = 11;
/** A four that prepares another. */
export const FOUR_AND_HALF_THREE = 12;
export const FOUR_THREE = 13;
/** An open four, or two fours. */
export const WINNING_FOUR = 14;
export const FIVE = 15;
export const THREAT_COUNT = 16;

export function shapeIn(star: Star, direction: number): Shape {
  return (star >> (4 * direction)) & 15;
}

export function withShape(star: Star, direction: number, shape: Shape): Star {
  return (star & ~(15 << (4 * direction))) | (shape << (4 * direction));
}

/** A star's shapes, best first. Which line has which shape does not matter to its meaning. */
export type Shapes = readonly [Shape, Shape, Shape, Shape];

/** The star with its best shape in direction 0, its next in direction 1, and so on. */
export function sorted(star: Star): Star {
  let result = 0;
  for (let direction = 0; direction < DIRECTIONS; direction++) {
    const shape = shapeIn(star, direction);
    let better = 0;
    while (((result >> better) & 15) > shape) better += 4;
    result =
      (result & ((1 << better) - 1)) | (shape << better) | ((result >> better) << (better + 4));
  }
  return result;
}

export function shapesOf(star: Star): Shapes {
  const best = sorted(star);
  return [shapeIn(best, 0), shapeIn(best, 1), shapeIn(best, 2), shapeIn(best, 3)];
}

/** `restricted` is true of renju's Black. */
export function threatOf(shapes: Shapes, restricted: boolean): Threat {
  const [best, second] = shapes;
  if (best === FIVE_IN_LINE) return FIVE;
  if (restricted && (second >= CLOSED_FOUR || shapes.includes(FOUL_LINE))) return FOUL;
  if (best === OPEN_FOUR || second === CLOSED_FOUR) return WINNING_FOUR;
  if (best === CLOSED_FOUR) {
    if (second >= OPEN_THREE) return FOUR_THREE;
    if (second >= CLOSED_THREE) return FOUR_AND_HALF_THREE;
    return second >= OPEN_TWO ? FOUR_AND_TWO : FOUR;
  }
  if (best >= OPEN_THREE) {
    if (second >= OPEN_THREE) return DOUBLE_THREE;
    if (second >= CLOSED_THREE) return THREE_AND_HALF_THREE;
    return second >= OPEN_TWO ? THREE_AND_TWO : THREE;
  }
  if (best >= CLOSED_THREE) return second >= OPEN_TWO ? HALF_THREE_AND_MORE : HALF_THREE;
  if (best >= OPEN_TWO) return second >= OPEN_TWO ? DOUBLE_TWO : TWO;
  return NOTHING;
}

/** Whether renju might forbid Black this point. Only the rules can tell if threes are real. */
export function looksForbidden(shapes: Shapes, threat: Threat): boolean {
  const [best, second, third] = shapes;
  if (threat === FOUL || threat === FIVE) return threat === FOUL;
  return (best >= CLOSED_FOUR ? third : second) >= OPEN_THREE;
}
