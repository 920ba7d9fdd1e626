import type { Rule } from '../position.ts';
import { CLOSED_TWO, OPEN_ONE, SHAPE_COUNT } from './patterns.ts';
import { type Star, shapesOf, THREAT_COUNT, THREE, threatOf } from './threats.ts';
import tuned from './weights.json' with { type: 'json' };

/** Weights are log odds times this. */
export const WEIGHT_UNIT = 1024;

/** A star's features: each of its shapes, each pair of them, and its threat. */
const PAIRS = SHAPE_COUNT;
const THREATS = PAIRS + (SHAPE_COUNT * (SHAPE_COUNT + 1)) / 2;
const STAR_FEATURES = THREATS + THREAT_COUNT;

/** Points that hold the same threat are counted up to one less than this. */
export const HOLDING_COUNTS = 4;
const HOLDINGS = (THREAT_COUNT - THREE) * HOLDING_COUNTS;
export const SITUATION_COUNT = 3;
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
export function featuresOf(star: Star, restricted: boolean): number[] {
  const shapes = shapesOf(star).filter((shape) => shape !== OPEN_ONE);
  const features = [...shapes];
  shapes.forEach((better, index) => {
    for (const lesser of shapes.slice(index + 1)) {
      features.push(PAIRS + (better * (better + 1)) / 2 + lesser);
    }
  });
  const threat = threatOf(star, restricted);
  if (threat) features.push(THREATS + threat);
  return features;
}

/** Having the move is worth nothing on a point far from one's own stones. */
export function hasInitiative(star: Star): boolean {
  return shapesOf(star)[0] >= CLOSED_TWO;
}
