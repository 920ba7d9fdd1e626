// biome-ignore-all lint/style/noNonNullAssertion: indices into these fixed tables are in range.
import type { Rule } from '../position.ts';
import type { Side } from './lines.ts';
import { PatternTable } from './patterns.ts';
import {
  looksForbidden,
  type Star,
  shapesOf,
  sorted,
  THREE,
  type Threat,
  threatOf,
} from './threats.ts';
import {
  type ColourWeights,
  featuresOf,
  hasInitiative,
  TUNED_WEIGHTS,
  type Weights,
  weightSetsOf,
} from './weights.ts';

/**
 * What a star means, in one word: its threat in bits 0 to 3, the three flags below, then 12 signed
 * bits of worth and 13 of initiative.
 */
export type Profile = number;

/** Renju might forbid the point. */
const SUSPECT = 1 << 4;
/** The threat is a three or better. */
const SHARP = 1 << 5;
const FILLED = 1 << 6;

export function threatIn(profile: Profile): Threat {
  return profile & 15;
}

export function isSuspect(profile: Profile): boolean {
  return (profile & SUSPECT) !== 0;
}

export function isSharp(profile: Profile): boolean {
  return (profile & SHARP) !== 0;
}

export function worthIn(profile: Profile): number {
  return (profile << 13) >> 20;
}

export function initiativeIn(profile: Profile): number {
  return profile >> 19;
}

/** The features' weights added up, and held to what fits in so many signed bits. */
function total(table: readonly number[], features: readonly number[], bits: number): number {
  const limit = (1 << (bits - 1)) - 1;
  let sum = 0;
  for (let at = 0; at < features.length; at++) sum += table[features[at]!]!;
  return Math.max(-limit, Math.min(limit, sum));
}

const STAR_COUNT = 1 << 16;

/** All that the engine knows of a rule before it sees a position. It fills on demand. */
export class Knowledge {
  readonly rule: Rule;
  readonly patterns: PatternTable;
  /** By side. */
  readonly weights: readonly ColourWeights[];
  /** Where White's entries start. They are Black's, unless the rule tells the colours apart. */
  private readonly whiteStart: number;
  private readonly profiles: Int32Array;
  /** Two for each star: how it attracts its owner's move, and the opponent's. */
  private readonly attractions: Int16Array;

  constructor(rule: Rule, weights: Weights) {
    this.rule = rule;
    this.patterns = new PatternTable(rule);
    this.weights = weightSetsOf(rule).map((name) => weights[name]);
    this.whiteStart = rule === 'renju' ? STAR_COUNT : 0;
    this.profiles = new Int32Array(this.whiteStart + STAR_COUNT);
    this.attractions = new Int16Array(2 * this.profiles.length);
  }

  profile(side: Side, star: Star): Profile {
    return this.profiles[side * this.whiteStart + star] || this.fill(side, star);
  }

  /** The same for a star that `profile` has seen, as every star on a board has been. */
  knownProfile(side: Side, star: Star): Profile {
    return this.profiles[side * this.whiteStart + star]!;
  }

  /** For a point of a board with these stars. */
  attraction(mover: Side, own: Star, other: Star): number {
    const attack = this.attractions[2 * (mover * this.whiteStart + own)]!;
    return attack + this.attractions[2 * ((mover ^ 1) * this.whiteStart + other) + 1]!;
  }

  isRestricted(side: Side): boolean {
    return side === 0 && this.whiteStart !== 0;
  }

  /** Stars with the same shapes mean the same, so only the sorted one is worked out. */
  private fill(side: Side, star: Star): Profile {
    const { profiles, attractions } = this;
    const index = side * this.whiteStart + star;
    const model = side * this.whiteStart + sorted(star);
    if (!profiles[model]) this.workOut(side, star, model);
    profiles[index] = profiles[model]!;
    attractions[2 * index] = attractions[2 * model]!;
    attractions[2 * index + 1] = attractions[2 * model + 1]!;
    return profiles[index];
  }

  private workOut(side: Side, star: Star, index: number): void {
    const weights = this.weights[side]!;
    const restricted = this.isRestricted(side);
    const shapes = shapesOf(star);
    const threat = threatOf(shapes, restricted);
    // A point under a stone has the star 0, and must count for nothing.
    const features = star ? featuresOf(shapes, threat) : [];
    const worth = total(weights.worth, features, 12);
    const initiative = hasInitiative(shapes) ? total(weights.initiative, features, 13) : 0;
    const suspect = restricted && looksForbidden(shapes, threat);
    const flags = FILLED | (threat >= THREE ? SHARP : 0) | (suspect ? SUSPECT : 0);
    this.profiles[index] = (initiative << 19) | ((worth & 0xfff) << 7) | flags | threat;
    this.attractions[2 * index] = total(weights.attack, features, 16);
    this.attractions[2 * index + 1] = total(weights.block, features, 16);
  }
}

const shared: Partial<Record<Rule, Knowledge>> = {};

/** With the tuned weights. Every search shares it, which cannot change a result. */
export function knowledgeOf(rule: Rule): Knowledge {
  shared[rule] ??= new Knowledge(rule, TUNED_WEIGHTS);
  return shared[rule];
}
