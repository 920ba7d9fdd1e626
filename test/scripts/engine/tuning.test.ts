import { expect, test } from 'vitest';
import { evaluate, SCORE_UNIT } from '../../../core/games/gomoku/engine/evaluation.ts';
import { Knowledge } from '../../../core/games/gomoku/engine/knowledge.ts';
import { seededRandom } from '../../../core/games/gomoku/engine/random.ts';
import { boardOf } from '../../../core/games/gomoku/engine/setup.ts';
import { TUNED_WEIGHTS } from '../../../core/games/gomoku/engine/weights.ts';
import { RULES } from '../../../core/games/gomoku/position.ts';
import { addExamples, type Examples, valueExample } from '../../../scripts/engine/examples.ts';
import { descend, meanLoss, orderLoss, valueLoss } from '../../../scripts/engine/fit.ts';
import { modelOf, untunedWeights, weightsOf } from '../../../scripts/engine/model.ts';
import { playTrainingGame } from '../../../scripts/engine/self-play.ts';

test('the saved weights fill the tables exactly', () => {
  expect(weightsOf(modelOf(TUNED_WEIGHTS))).toEqual(TUNED_WEIGHTS);
});

test.each(RULES)('%s: the tuner fits the very sum that the engine evaluates', (rule) => {
  const model = modelOf(TUNED_WEIGHTS);
  for (const moves of ['h8 i9 i7 g9 h9', 'a1 h8 b2 h9 c3 j9']) {
    const board = boardOf({ size: 15, rule, moves: moves.split(' ') });
    const { features, counts } = valueExample(board, 0);
    const sum = [...features].reduce(
      (total, feature, at) => total + model[feature] * counts[at],
      0,
    );
    expect(Math.floor(sum * SCORE_UNIT)).toBe(evaluate(board));
  }
});

test('a few games from untuned weights teach something that holds in other games', () => {
  const random = seededRandom(1);
  const knowledge = new Knowledge('freestyle', untunedWeights());
  const [training, unseen] = [60, 20].map((games) => {
    const examples: Examples = { values: [], orders: [] };
    for (let game = 0; game < games; game++)
      addExamples(playTrainingGame(knowledge, 100, random), examples);
    return examples;
  });
  const model = modelOf(untunedWeights());
  const losses = () => [
    meanLoss(model, unseen.values, valueLoss),
    meanLoss(model, unseen.orders, orderLoss),
  ];
  const [valueBefore, orderBefore] = losses();
  descend(model, training.values, valueLoss, { steps: 60, rate: 0.004, shrinkage: 20 }, random);
  descend(model, training.orders, orderLoss, { steps: 30, rate: 0.02, shrinkage: 3 }, random);
  const [valueAfter, orderAfter] = losses();
  expect(valueAfter).toBeLessThan(valueBefore);
  expect(orderAfter).toBeLessThan(orderBefore);
});
