// biome-ignore-all lint/style/noNonNullAssertion: indices into these fixed tables are in range.
import type { Rule } from '../position.ts';
import type { Side } from './lines.ts';
import { PatternTable } from './patterns.ts';
import { looksForbidden, type Star, shapesOf, sorted, type Threat, threatOf } from './threats.ts';
import { type Triple, tripleAt, triplesOf } from './triples.ts';
import {
  type ColourWeights,
  featuresOf,
  hasWorth,
  TUNED_WEIGHTS,
  type Weights,
  weightSetsOf,
} from './weights.ts';

/** A star's threat in bits 0 to 3, and above them whether renju might forbid the point. */
export type Profile = number;
export const PROFILE_BITS = 5;

const SUSPECT = 1 << 4;
const FILLED = 1 << PROFILE_BITS;

export function threatIn(profile: Profile): Threat {
  return profile & 15;
}

export function isSuspect(profile: Profile): boolean {
  return (profile & SUSPECT) !== 0;
}

function total(table: readonly number[], features: readonly number[]): number {
  return features.reduce((sum, feature) => sum + table[feature]!, 0);
}

const STAR_COUNT = 1 << 16;

/** All that the engine knows of a rule before it sees a position. It fills on demand. */
export class Knowledge {
  readonly rule: Rule;
  readonly patterns: PatternTable;
  /** By side, as are the two tables that follow, which hold weights as triples. */
  readonly weights: readonly ColourWeights[];
  readonly forcing: readonly Float64Array[];
  readonly rays: readonly Float64Array[];
  /** Where White's entries start. They are Black's, unless the rule tells the colours apart. */
  private readonly whiteStart: number;
  private readonly profiles: Uint8Array;
  private readonly worths: Float64Array;
  /** Two for each star: how it attracts its owner's move, and the opponent's. */
  private readonly attractions: Int16Array;

  constructor(rule: Rule, weights: Weights) {
    this.rule = rule;
    this.patterns = new PatternTable(rule);
    this.weights = weightSetsOf(rule).map((name) => weights[name]);
    this.forcing = this.weights.map(({ forcing }) => triplesOf(forcing));
    this.rays = this.weights.map(({ rays }) => triplesOf(rays));
    this.whiteStart = rule === 'renju' ? STAR_COUNT : 0;
    this.profiles = new Uint8Array(this.whiteStart + STAR_COUNT);
    this.worths = new Float64Array(this.profiles.length);
    this.attractions = new Int16Array(2 * this.profiles.length);
  }

  profile(side: Side, star: Star): Profile {
    return (this.profiles[this.indexOf(side, star)] || this.fill(side, star)) ^ FILLED;
  }

  /** For a star that `profile` has seen, as every star on a board has been. */
  worth(side: Side, star: Star): Triple {
    return this.worths[this.indexOf(side, star)]!;
  }

  /** For a point of a board with these stars. */
  attraction(mover: Side, own: Star, other: Star): number {
    const attack = this.attractions[2 * this.indexOf(mover, own)]!;
    return attack + this.attractions[2 * this.indexOf(mover ^ 1, other) + 1]!;
  }

  isRestricted(side: Side): boolean {
    return side === 0 && this.whiteStart !== 0;
  }

  private indexOf(side: Side, star: Star): number {
    return Math.imul(side, this.whiteStart) | star;
  }

  /** Stars with the same shapes mean the same, so only the sorted one is worked out. */
  private fill(side: Side, star: Star): number {
    const { profiles, worths, attractions } = this;
    const index = this.indexOf(side, star);
    const model = this.indexOf(side, sorted(star));
    if (!profiles[model]) this.workOut(side, star, model);
    profiles[index] = profiles[model]!;
    worths[index] = worths[model]!;
    attractions[2 * index] = attractions[2 * model]!;
    attractions[2 * index + 1] = attractions[2 * model + 1]!;
    return profiles[index];
  }

  private workOut(side: Side, star: Star, index: number): void {
    const { worth, attack, block } = this.weights[side]!;
    const restricted = this.isRestricted(side);
    const shapes = shapesOf(star);
    const threat = threatOf(shapes, restricted);
    const features = featuresOf(shapes, threat);
    const suspect = restricted && looksForbidden(shapes, threat);
    this.profiles[index] = FILLED | (suspect ? SUSPECT : 0) | threat;
    if (hasWorth(star)) {
      this.worths[index] = features.reduce((sum, feature) => sum + tripleAt(worth, feature), 0);
    }
    this.attractions[2 * index] = total(attack, features);
    this.attractions[2 * index + 1] = total(block, features);
  }
}

const shared: Partial<Record<Rule, Knowledge>> = {};

/** With the tuned weights. Every search shares it, which cannot change a result. */
export function knowledgeOf(rule: Rule): Knowledge {
  shared[rule] ??= new Knowledge(rule, TUNED_WEIGHTS);
  return shared[rule];
}
