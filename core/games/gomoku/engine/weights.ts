import type { Rule } from '../position.ts';
import { GRADE_COUNT, OPEN_ONE, SHAPE_COUNT } from './patterns.ts';
import { type Shapes, type Star, THREAT_COUNT, THREE, type Threat } from './threats.ts';
import { PARTS } from './triples.ts';
import tuned from './weights.json' with { type: 'json' };

/** A weight is stored as a whole number: its value times this. */
export const WEIGHT_UNIT = 1024;

/** Numbers the pairs of whole numbers from 0, in whichever order the two come. */
export function pairIndex(a: number, b: number): number {
  const larger = Math.max(a, b);
  return ((larger * (larger + 1)) >> 1) + Math.min(a, b);
}

/** A star's features: each of its shapes, each pair of them, and its threat. */
const PAIRS = SHAPE_COUNT;
const THREATS = PAIRS + pairIndex(SHAPE_COUNT, 0);
const STAR_FEATURES = THREATS + THREAT_COUNT;

/** The threats from a three up. A point that holds one is a forcing point. */
export const FORCING_COUNT = THREAT_COUNT - THREE;
export const FORCING_PAIRS = pairIndex(FORCING_COUNT, 0);

/** The features of forcing points: the best of them, each with the opponent's threat, each link. */
export const BESTS = 0;
export const CONTESTS = BESTS + FORCING_COUNT;
export const LINKS = CONTESTS + FORCING_COUNT * THREAT_COUNT;
const FORCING_FEATURES = LINKS + GRADE_COUNT * FORCING_PAIRS;

/** The network reads the mover's three sums and the opponent's. */
export const INPUTS = 2 * PARTS;
export const HIDDEN_UNITS = 16;

export const RAY_LENGTH = 4;
const RAY_KINDS = 2 * FORCING_COUNT * GRADE_COUNT * RAY_LENGTH;
const SITUATION_COUNT = 3;
export const DISTANCE_COUNT = 16;

/** The tables that make up one colour's weights, with their lengths. */
export const TABLE_LENGTHS = {
  /** Evaluation: what a star's features add to this colour's three sums. */
  worth: PARTS * STAR_FEATURES,
  /** Evaluation: what the features of its forcing points add to them. */
  forcing: PARTS * FORCING_FEATURES,
  /** Evaluation, with the move: for each hidden unit, a weight for each input and then a bias. */
  hidden: HIDDEN_UNITS * (INPUTS + 1),
  /** Evaluation, with the move: what each hidden unit adds to the log odds of winning. */
  output: HIDDEN_UNITS,
  /** Ordering: how a star of this colour attracts its own move. */
  attack: STAR_FEATURES,
  /** Ordering: how it attracts the other colour's move. */
  block: STAR_FEATURES,
  /** Ordering: by the situation and both colours' threats on the point. */
  clash: SITUATION_COUNT * THREAT_COUNT * THREAT_COUNT,
  /** Ordering: by the situation and the distance from the last move. */
  reply: SITUATION_COUNT * DISTANCE_COUNT,
  /** Ordering: by the situation and the distance from this colour's own last move. */
  followUp: SITUATION_COUNT * DISTANCE_COUNT,
  /** Ordering: by the kind of each ray that reaches a quiet move, a three or a four. */
  rays: PARTS * RAY_KINDS,
} as const;

export type TableName = keyof typeof TABLE_LENGTHS;
export type ColourWeights = Readonly<Record<TableName, readonly number[]>>;

/** `gomoku` serves both colours of the freestyle and standard rules. */
export type WeightSet = 'gomoku' | 'renjuBlack' | 'renjuWhite';
export type Weights = Readonly<Record<WeightSet, ColourWeights>>;

export const TUNED_WEIGHTS: Weights = tuned;

/** Black's and White's. */
export function weightSetsOf(rule: Rule): readonly [WeightSet, WeightSet] {
  return rule === 'renju' ? ['renjuBlack', 'renjuWhite'] : ['gomoku', 'gomoku'];
}

/** An untouched line is no feature. */
export function featuresOf(shapes: Shapes, threat: Threat): number[] {
  const features = threat ? [THREATS + threat] : [];
  shapes.forEach((shape, index) => {
    if (shape === OPEN_ONE) return;
    features.push(shape);
    for (let at = 0; at < index; at++) {
      const better = shapes[at] ?? OPEN_ONE;
      if (better !== OPEN_ONE) features.push(PAIRS + pairIndex(better, shape));
    }
  });
  return features;
}

/** A point far from one's own stones is worth nothing, so the board's size tilts no evaluation. */
export function hasWorth(star: Star): boolean {
  // Every shape above `OPEN_ONE` has one of its two upper bits set.
  return (star & 0xcccc) !== 0;
}
