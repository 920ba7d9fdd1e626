import { expect, test } from 'vitest';
import { sensibleMoves } from '../../../core/games/gomoku/engine/candidates.ts';
import {
  evaluate,
  MAX_ESTIMATE,
  SCORE_UNIT,
} from '../../../core/games/gomoku/engine/evaluation.ts';
import { Knowledge } from '../../../core/games/gomoku/engine/knowledge.ts';
import { cellOf, promiseOf, refine } from '../../../core/games/gomoku/engine/ordering.ts';
import { seededRandom } from '../../../core/games/gomoku/engine/random.ts';
import { boardOf } from '../../../core/games/gomoku/engine/setup.ts';
import { TUNED_WEIGHTS, WEIGHT_UNIT } from '../../../core/games/gomoku/engine/weights.ts';
import { RULES } from '../../../core/games/gomoku/position.ts';
import { examplesOf, orderExample, valueExample } from '../../../scripts/engine/examples.ts';
import { descend, logOddsOf, meanLoss, orderLoss, valueLoss } from '../../../scripts/engine/fit.ts';
import { modelOf, untunedWeights, weightsOf } from '../../../scripts/engine/model.ts';
import { playTrainingGames } from '../../../scripts/engine/self-play.ts';
import { carelessGame } from '../../core/games/gomoku/engine/support.ts';

test('the saved weights fill the tables exactly', () => {
  expect(weightsOf(modelOf(TUNED_WEIGHTS))).toEqual(TUNED_WEIGHTS);
});

// The engine packs its sums into 17 bits each, so a crowded board of the largest size is included.
test.each(RULES)('%s: the tuner fits the very network that the engine evaluates', (rule) => {
  const model = modelOf(TUNED_WEIGHTS);
  for (const stones of [...carelessGame(rule, 15, 1), ...carelessGame(rule, 20, 2)]) {
    const board = boardOf(stones);
    const score = logOddsOf(model, valueExample(board, 0)) * SCORE_UNIT;
    expect(evaluate(board)).toBe(Math.max(-MAX_ESTIMATE, Math.min(MAX_ESTIMATE, score)) | 0);
  }
});

test.each(RULES)('%s: the tuner fits the very promise that the engine orders by', (rule) => {
  const model = modelOf(TUNED_WEIGHTS);
  for (const moves of ['h8 i9 i7 g9 h9 h10', 'a1 h8 b2 h9 c3 j9']) {
    const board = boardOf({ size: 15, rule, moves: moves.split(' ') });
    const list = Int32Array.from(sensibleMoves(board));
    const { features, ends } = orderExample(board, cellOf(list[0]), true);
    refine(board, list, list.length);
    const sums = [...ends].map((end, move) =>
      [...features.subarray(ends[move - 1] ?? 0, end)].reduce((sum, at) => sum + model[at], 0),
    );
    expect(sums.map((sum) => sum * WEIGHT_UNIT)).toEqual([...list].map(promiseOf));
  }
});

test('a few games from untuned weights teach something that holds in other games', () => {
  const random = seededRandom(1);
  const untuned = untunedWeights(random);
  const knowledge = new Knowledge('freestyle', untuned);
  const [training, unseen] = [60, 20].map((rounds) =>
    examplesOf(
      Array.from({ length: rounds }, () => playTrainingGames(knowledge, 60, random)).flat(),
    ),
  );
  const model = modelOf(untuned);
  const prior = new Float64Array(model.length);
  const losses = () => [
    meanLoss(model, unseen.values, valueLoss),
    meanLoss(model, unseen.orders, orderLoss),
  ];
  const [valueBefore, orderBefore] = losses();
  descend(
    model,
    prior,
    training.values,
    valueLoss,
    { steps: 60, rate: 0.004, shrinkage: 20 },
    random,
  );
  descend(
    model,
    prior,
    training.orders,
    orderLoss,
    { steps: 30, rate: 0.02, shrinkage: 3 },
    random,
  );
  const [valueAfter, orderAfter] = losses();
  expect(valueAfter).toBeLessThan(valueBefore);
  expect(orderAfter).toBeLessThan(orderBefore);
});
