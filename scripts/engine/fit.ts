// biome-ignore-all lint/style/noNonNullAssertion: indices into these fixed tables are in range.
import { below, type Random } from '../../core/games/gomoku/engine/random.ts';
import type { OrderExample, ValueExample } from './examples.ts';
import type { Model } from './model.ts';

/** Returns an example's loss, and adds the loss's slope for each weight to `slopes`. */
type Loss<Example> = (model: Model, example: Example, slopes: Float64Array) => number;

/** Logistic regression on the winning chance. */
export const valueLoss: Loss<ValueExample> = (model, { features, counts, winChance }, slopes) => {
  let logOdds = 0;
  for (let at = 0; at < features.length; at++) logOdds += model[features[at]!]! * counts[at]!;
  const error = 1 / (1 + Math.exp(-logOdds)) - winChance;
  for (let at = 0; at < features.length; at++) slopes[features[at]!]! += error * counts[at]!;
  return Math.log1p(Math.exp(logOdds)) - winChance * logOdds;
};

const odds = new Float64Array(400);

/** Softmax regression on the move that the search chose. */
export const orderLoss: Loss<OrderExample> = (model, { features, ends }, slopes) => {
  let total = 0;
  for (let move = 0, at = 0; move < ends.length; move++) {
    let promise = 0;
    for (const end = ends[move]!; at < end; at++) promise += model[features[at]!]!;
    odds[move] = Math.exp(promise);
    total += odds[move]!;
  }
  for (let move = 0, at = 0; move < ends.length; move++) {
    const error = odds[move]! / total - (move === 0 ? 1 : 0);
    for (const end = ends[move]!; at < end; at++) slopes[features[at]!]! += error;
  }
  return Math.log(total / odds[0]!);
};

export interface Schedule {
  readonly steps: number;
  /** The first step's size. It falls evenly to nothing. */
  readonly rate: number;
  /** How hard each weight is pulled towards 0, against the loss of all examples together. */
  readonly shrinkage: number;
}

const BATCH = 256;

/** Improves the weights that the examples use, by Adam on random batches. */
export function descend<Example>(
  model: Model,
  examples: readonly Example[],
  loss: Loss<Example>,
  { steps, rate, shrinkage }: Schedule,
  random: Random,
): void {
  const slopes = new Float64Array(model.length);
  const means = new Float64Array(model.length);
  const squares = new Float64Array(model.length);
  const pull = (shrinkage * BATCH) / examples.length;
  for (let step = 1; step <= steps; step++) {
    slopes.fill(0);
    for (let n = 0; n < BATCH; n++) loss(model, examples[below(examples.length, random)]!, slopes);
    const size = (rate * (1 - step / steps) * Math.sqrt(1 - 0.999 ** step)) / (1 - 0.9 ** step);
    for (let at = 0; at < model.length; at++) {
      if (slopes[at] === 0 && squares[at] === 0) continue;
      const slope = slopes[at]! + pull * model[at]!;
      means[at] = 0.9 * means[at]! + 0.1 * slope;
      squares[at] = 0.999 * squares[at]! + 0.001 * slope * slope;
      model[at]! -= (size * means[at]!) / (Math.sqrt(squares[at]!) + 1e-6);
    }
  }
}

export function meanLoss<Example>(
  model: Model,
  examples: readonly Example[],
  loss: Loss<Example>,
): number {
  const slopes = new Float64Array(model.length);
  return examples.reduce((sum, example) => sum + loss(model, example, slopes), 0) / examples.length;
}
