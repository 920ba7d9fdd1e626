import type { Rule } from '../position.ts';
import { CLOSED_TWO, OPEN_ONE, SHAPE_COUNT } from './patterns.ts';
import { type Shapes, THREAT_COUNT, THREE, type Threat } from './threats.ts';
import tuned from './weights.json' with { type: 'json' };

/** Weights are log odds times this. */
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

/** The threats from a three up. */
const FORCING_COUNT = THREAT_COUNT - THREE;
/** Points that hold the same threat are counted up to one less than this. */
export const HOLDING_COUNTS = 4;
const HOLDINGS = FORCING_COUNT * HOLDING_COUNTS;
export const FORCING_PAIRS = pairIndex(FORCING_COUNT, 0);
/** Links come in five kinds of common line. */
const LINKS = 5 * FORCING_PAIRS;
const SITUATION_COUNT = 3;
export const DISTANCE_COUNT = 16;

/** The tables that make up one colour's weights, with their lengths. */
export const TABLE_LENGTHS = {
  /** Evaluation: what a point is worth to this colour. */
  worth: STAR_FEATURES,
  /** Evaluation: what it is worth on top of that with the move. */
  initiative: STAR_FEATURES,
  /** Evaluation, with the move: by how many points hold each threat of this colour. */
  ownHoldings: HOLDINGS,
  /** Evaluation, with the move: the same for the other colour's threats. */
  otherHoldings: HOLDINGS,
  /** Evaluation, with the move: by the best threat of each colour. */
  standoff: THREAT_COUNT * THREAT_COUNT,
  /** Evaluation, with the move: by the kind of each of this colour's links. */
  ownLinks: LINKS,
  /** Evaluation, with the move: the same for the other colour's. */
  otherLinks: LINKS,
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

/** An untouched line is no feature, so the size of the board does not tilt the evaluation. */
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

/** Having the move is worth nothing on a point far from one's own stones. */
export function hasInitiative(shapes: Shapes): boolean {
  return shapes[0] >= CLOSED_TWO;
}
