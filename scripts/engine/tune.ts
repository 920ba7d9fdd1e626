import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { wholeNumber } from '../../cli/whole-number.ts';
import { Knowledge } from '../../core/games/gomoku/engine/knowledge.ts';
import { seededRandom } from '../../core/games/gomoku/engine/random.ts';
import type { Weights } from '../../core/games/gomoku/engine/weights.ts';
import { RULES, type Rule } from '../../core/games/gomoku/position.ts';
import { addExamples, type Examples } from './examples.ts';
import { descend, meanLoss, orderLoss, valueLoss } from './fit.ts';
import { modelOf, untunedWeights, weightsOf } from './model.ts';
import { playTrainingGame, type TrainingGame } from './self-play.ts';

const WEIGHTS_FILE = 'core/games/gomoku/engine/weights.json';
/** One game in so many is kept out of the fit, to measure it. */
const HELD_OUT = 20;

function load(): Weights {
  return JSON.parse(readFileSync(WEIGHTS_FILE, 'utf8'));
}

function save(weights: Weights): void {
  writeFileSync(WEIGHTS_FILE, JSON.stringify(weights));
}

function play(
  file: string,
  flags: { rule: Rule; games: number; nodes: number; seed: number },
): void {
  const knowledge = new Knowledge(flags.rule, load());
  const random = seededRandom(flags.seed);
  for (let game = 0; game < flags.games; game++) {
    appendFileSync(file, `${JSON.stringify(playTrainingGame(knowledge, flags.nodes, random))}\n`);
  }
}

function learn(files: string[]): void {
  const training: Examples = { values: [], orders: [] };
  const heldOut: Examples = { values: [], orders: [] };
  const lines = files.flatMap((file) => readFileSync(file, 'utf8').trim().split('\n'));
  for (const [index, line] of lines.entries()) {
    const game: TrainingGame = JSON.parse(line);
    addExamples(game, index % HELD_OUT === 0 ? heldOut : training);
  }
  const model = modelOf(load());
  const report = (when: string): void => {
    const value = meanLoss(model, heldOut.values, valueLoss).toFixed(4);
    const order = meanLoss(model, heldOut.orders, orderLoss).toFixed(4);
    console.log(`Held-out loss ${when}: evaluation ${value}, ordering ${order}`);
  };
  console.log(`${lines.length} games, ${training.values.length} positions to learn from`);
  report('before');
  const random = seededRandom(1);
  descend(model, training.values, valueLoss, { steps: 8000, rate: 0.006, shrinkage: 10 }, random);
  descend(model, training.orders, orderLoss, { steps: 2000, rate: 0.02, shrinkage: 3 }, random);
  report('after');
  save(weightsOf(model));
}

const program = new Command('tune').description(
  `Makes ${WEIGHTS_FILE} from the engine's own games.`,
);
program
  .command('reset')
  .description('start again from untuned weights')
  .action(() => save(untunedWeights()));
program
  .command('play')
  .description('add games of the current weights against themselves to a file')
  .argument('<file>')
  .addOption(new Option('--rule <rule>').choices(RULES).default('freestyle'))
  .option('--games <count>', 'games to play', wholeNumber(1, 1e9), 1000)
  .option('--nodes <count>', 'nodes a move', wholeNumber(1, 1e9), 2000)
  .option('--seed <number>', 'picks the openings', wholeNumber(1, 1e9), 1)
  .action(play);
program
  .command('fit')
  .description('fit the weights to such games')
  .argument('<files...>')
  .action(learn);
program.parse();
