import { BLACK, type Stone, WHITE } from '../grid.ts';
import { isWinningLength, type Rule } from '../position.ts';

/**
 * What a stone on an empty point would make along one line. Each shape is defined by the best
 * that one more stone turns it into, and the wider kinds have more ways to get there.
 */
export type Shape = number;

export const DEAD = 0;
/** An overline, or two fours in one line, of renju's Black. */
export const FOUL_LINE = 1;
const CLOSED_ONE = 2;
export const OPEN_ONE = 3;
export const CLOSED_TWO = 4;
const WIDE_CLOSED_TWO = 5;
export const OPEN_TWO = 6;
const WIDE_OPEN_TWO = 7;
const WIDEST_OPEN_TWO = 8;
export const CLOSED_THREE = 9;
const WIDE_CLOSED_THREE = 10;
export const OPEN_THREE = 11;
const WIDE_OPEN_THREE = 12;
export const CLOSED_FOUR = 13;
export const OPEN_FOUR = 14;
export const FIVE_IN_LINE = 15;
export const SHAPE_COUNT = 16;

/** Shapes in fewer steps, for tables that 16 would make too large to learn. */
const GRADE_STARTS = [OPEN_ONE, CLOSED_TWO, OPEN_TWO, CLOSED_THREE, OPEN_THREE];
export const GRADE_COUNT = GRADE_STARTS.length + 1;
const GRADES = Uint8Array.from(
  { length: SHAPE_COUNT },
  (_, shape) => GRADE_STARTS.filter((start) => shape >= start).length,
);

export function gradeOf(shape: Shape): number {
  return GRADES[shape] as number;
}

/** Where `shapesAt` puts its answer. */
const BOTH_SHAPES = 0x000f_000f;

/** The bit of the point in question. Five neighbours lie on either side. */
const CENTRE = 5;
const WIDTH = 2 * CENTRE + 1;
const WITHIN_FOUR = 0b011_1111_1110;

/** The unbroken run of bits around the centre. */
function runThroughCentre(bits: number): number {
  let run = 1 << CENTRE;
  for (let grown = 0; grown !== run; run = (run | (run << 1) | (run >> 1)) & bits) grown = run;
  return run;
}

function countFrom(least: Shape, shapes: readonly Shape[]): number {
  let count = 0;
  for (const shape of shapes) if (shape >= least) count++;
  return count;
}

/** The shape that comes before those which one more stone makes. */
function shapeBefore(next: readonly Shape[]): Shape {
  const best = Math.max(...next);
  if (best === FIVE_IN_LINE) return countFrom(best, next) > 1 ? OPEN_FOUR : CLOSED_FOUR;
  if (best === OPEN_FOUR) return countFrom(best, next) > 1 ? WIDE_OPEN_THREE : OPEN_THREE;
  if (best === CLOSED_FOUR) return countFrom(best, next) > 2 ? WIDE_CLOSED_THREE : CLOSED_THREE;
  if (best >= OPEN_THREE) {
    const threes = countFrom(OPEN_THREE, next);
    return threes > 3 ? WIDEST_OPEN_TWO : threes > 2 ? WIDE_OPEN_TWO : OPEN_TWO;
  }
  if (best >= CLOSED_THREE) return countFrom(CLOSED_THREE, next) > 3 ? WIDE_CLOSED_TWO : CLOSED_TWO;
  if (best >= OPEN_TWO) return OPEN_ONE;
  return best >= CLOSED_TWO ? CLOSED_ONE : DEAD;
}

/** Works out one colour's shapes from its stones and the points that are blocked, as bits. */
function shapeFinder(rule: Rule, stone: Stone): (stones: number, blocked: number) => Shape {
  const known = new Map<number, Shape>();
  const restricted = rule === 'renju' && stone === BLACK;

  function derive(own: number, room: number): Shape {
    const run = runThroughCentre(own);
    const length = Math.clz32(run & -run) - Math.clz32(run) + 1;
    if (isWinningLength(length, stone, rule)) return FIVE_IN_LINE;
    if (length > 5) return restricted ? FOUL_LINE : DEAD;
    const outcomes: Shape[] = [];
    for (let free = room & ~own; free; free &= free - 1)
      outcomes.push(find(own | (free & -free), room));
    const shape = shapeBefore(outcomes);
    return restricted && shape === OPEN_FOUR && length < 4 ? FOUL_LINE : shape;
  }

  function find(own: number, room: number): Shape {
    const key = (room << WIDTH) | own;
    let shape = known.get(key);
    if (shape === undefined) {
      shape = derive(own, room);
      known.set(key, shape);
    }
    return shape;
  }
  return (stones, blocked) => {
    // The fifth neighbours are in no five, and matter only as stones that make it an overline.
    const room = runThroughCentre((WITHIN_FOUR | stones) & ~blocked);
    return find((stones | (1 << CENTRE)) & room, room);
  };
}

/** Marks a filled entry, since two dead shapes would read as 0. */
const FILLED = 1 << 8;

/** Both colours' shapes by a point's neighbours. It fills on demand, so a first move is cheap. */
export class PatternTable {
  /** How far a stone matters. Where overlines do not win, the fifth neighbour does. */
  readonly reach: number;
  private readonly entries: Uint16Array;
  private readonly findBlack: ReturnType<typeof shapeFinder>;
  private readonly findWhite: ReturnType<typeof shapeFinder>;

  constructor(rule: Rule) {
    this.reach = rule === 'freestyle' ? 4 : 5;
    this.entries = new Uint16Array(1 << (4 * this.reach));
    this.findBlack = shapeFinder(rule, BLACK);
    this.findWhite = rule === 'renju' ? shapeFinder(rule, WHITE) : this.findBlack;
  }

  /**
   * Black's shape in bits 0 to 3 and White's in bits 16 to 19, for the empty point `at` of a line.
   * `black` and `white` have a bit for each stone, and both have one for each wall.
   */
  shapesAt(black: number, white: number, at: number): number {
    const { reach } = this;
    const half = (1 << reach) - 1;
    const before = ((black >> (at - reach)) & half) | (((white >> (at - reach)) & half) << reach);
    const after = ((black >> (at + 1)) & half) | (((white >> (at + 1)) & half) << reach);
    const key = (before << (2 * reach)) | after;
    const entry =
      this.entries[key] || this.fill(key, black >> (at - CENTRE), white >> (at - CENTRE));
    return (entry | (entry << 12)) & BOTH_SHAPES;
  }

  private fill(key: number, black: number, white: number): number {
    const seen = ((2 << (2 * this.reach)) - 1) << (CENTRE - this.reach);
    const blackShape = this.findBlack(black & seen, white);
    const whiteShape = this.findWhite(white & seen, black);
    const entry = FILLED | (whiteShape << 4) | blackShape;
    this.entries[key] = entry;
    return entry;
  }
}
