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

/** Best first. */
export function shapesOf(star: Star): [Shape, Shape, Shape, Shape] {
  const shapes: [Shape, Shape, Shape, Shape] = [
    shapeIn(star, 0),
    shapeIn(star, 1),
    shapeIn(star, 2),
    shapeIn(star, 3),
  ];
  return shapes.sort((a, b) => b - a);
}

/** `restricted` is true of renju's Black. */
export function threatOf(star: Star, restricted: boolean): Threat {
  const shapes = shapesOf(star);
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
export function looksForbidden(star: Star): boolean {
  const threes = shapesOf(star).filter((shape) => shape >= OPEN_THREE && shape < CLOSED_FOUR);
  const threat = threatOf(star, true);
  return threat === FOUL || (threat !== FIVE && threes.length > 1);
}
