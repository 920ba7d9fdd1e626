// biome-ignore-all lint/style/noNonNullAssertion: indices into these fixed tables are in range.
import { below, type Random } from '../../core/games/gomoku/engine/random.ts';
import { PARTS } from '../../core/games/gomoku/engine/triples.ts';
import { HIDDEN_UNITS, INPUTS } from '../../core/games/gomoku/engine/weights.ts';
import type { OrderExample, ValueExample } from './examples.ts';
import { type Model, SIZES } from './model.ts';

/** Returns an example's loss, and adds the loss's slope for each weight to `slopes`. */
type Loss<Example> = (model: Model, example: Example, slopes: Float64Array) => number;

/** The last input is the constant for the biases. */
const inputs = new Float64Array(INPUTS + 1).fill(1);
const inputSlopes = new Float64Array(INPUTS + 1);
const units = new Float64Array(HIDDEN_UNITS);

/** The network's answer. It leaves the inputs and the hidden units behind, for the slopes. */
export function logOddsOf(model: Model, example: ValueExample): number {
  const { features, counts, own, hidden, output } = example;
  inputs.fill(0, 0, INPUTS);
  for (let at = 0; at < features.length; at++) {
    for (let part = 0; part < PARTS; part++) {
      inputs[at < own ? part : PARTS + part]! += model[features[at]! + part]! * counts[at]!;
    }
  }
  let logOdds = 0;
  for (let unit = 0, at = hidden; unit < HIDDEN_UNITS; unit++) {
    let sum = 0;
    for (let input = 0; input <= INPUTS; input++) sum += model[at++]! * inputs[input]!;
    units[unit] = Math.max(0, sum);
    logOdds += units[unit]! * model[output + unit]!;
  }
  return logOdds;
}

/** Cross-entropy with the winning chance, carried back through the network. */
export const valueLoss: Loss<ValueExample> = (model, example, slopes) => {
  const { features, counts, own, hidden, output, winChance } = example;
  const logOdds = logOddsOf(model, example);
  const error = 1 / (1 + Math.exp(-logOdds)) - winChance;
  inputSlopes.fill(0);
  for (let unit = 0; unit < HIDDEN_UNITS; unit++) {
    if (units[unit] === 0) continue;
    slopes[output + unit]! += error * units[unit]!;
    const slope = error * model[output + unit]!;
    for (let input = 0, at = hidden + unit * (INPUTS + 1); input <= INPUTS; input++, at++) {
      slopes[at]! += slope * inputs[input]!;
      inputSlopes[input]! += slope * model[at]!;
    }
  }
  for (let at = 0; at < features.length; at++) {
    for (let part = 0; part < PARTS; part++) {
      slopes[features[at]! + part]! += inputSlopes[at < own ? part : PARTS + part]! * counts[at]!;
    }
  }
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
  /** How hard each weight is pulled towards the prior, against the loss of all examples together. */
  readonly shrinkage: number;
}

const BATCH = 256;

/** Improves the weights that the examples use, by Adam on random batches. */
export function descend<Example>(
  model: Model,
  prior: Model,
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
      const slope = slopes[at]! + (pull * (model[at]! - prior[at]!)) / SIZES[at]! ** 2;
      means[at] = 0.9 * means[at]! + 0.1 * slope;
      squares[at] = 0.999 * squares[at]! + 0.001 * slope * slope;
      model[at]! -= (size * SIZES[at]! * means[at]!) / (Math.sqrt(squares[at]!) + 1e-6);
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
