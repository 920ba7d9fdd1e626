import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { Command, Option } from 'commander';
import { wholeNumber } from '../../cli/whole-number.ts';
import { Knowledge } from '../../core/games/gomoku/engine/knowledge.ts';
import { seededRandom } from '../../core/games/gomoku/engine/random.ts';
import type { Weights } from '../../core/games/gomoku/engine/weights.ts';
import { RULES, type Rule } from '../../core/games/gomoku/position.ts';
import { examplesOf } from './examples.ts';
import { descend, meanLoss, orderLoss, type Schedule, valueLoss } from './fit.ts';
import { type Model, modelOf, untunedWeights, WEIGHT_COUNT, weightsOf } from './model.ts';
import { playTrainingGames, type TrainingGame } from './self-play.ts';

const WEIGHTS_FILE = 'core/games/gomoku/engine/weights.json';
/** One game in so many is kept out of the fit, to measure it. */
const HELD_OUT = 20;

type Plan = Readonly<Record<'value' | 'order', Schedule>>;

const GOMOKU_PLAN: Plan = {
  value: { steps: 12_000, rate: 0.008, shrinkage: 5 },
  order: { steps: 2500, rate: 0.02, shrinkage: 5 },
};
const RENJU_PLAN: Plan = {
  value: { steps: 2000, rate: 0.004, shrinkage: 100 },
  order: { steps: 800, rate: 0.02, shrinkage: 15 },
};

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
    appendFileSync(file, `${JSON.stringify(playTrainingGames(knowledge, flags.nodes, random))}\n`);
  }
}

/** Each of the `rounds` is a game with its detours, which are too alike to be parted. */
function fitted(
  start: Weights,
  prior: Model,
  rounds: readonly TrainingGame[][],
  plan: Plan,
): Weights {
  if (rounds.length === 0) return start;
  const training = examplesOf(rounds.filter((_, index) => index % HELD_OUT !== 0).flat());
  const heldOut = examplesOf(rounds.filter((_, index) => index % HELD_OUT === 0).flat());
  const model = modelOf(start);
  const report = (when: string): void => {
    const value = meanLoss(model, heldOut.values, valueLoss).toFixed(4);
    const order = meanLoss(model, heldOut.orders, orderLoss).toFixed(4);
    console.log(`Held-out loss ${when}: evaluation ${value}, ordering ${order}`);
  };
  console.log(`${rounds.length} games, ${training.values.length} positions to learn from`);
  report('before');
  const random = seededRandom(1);
  descend(model, prior, training.values, valueLoss, plan.value, random);
  descend(model, prior, training.orders, orderLoss, plan.order, random);
  report('after');
  return weightsOf(model);
}

/** Renju has two colours to learn, so it starts from the other rules' weights and stays near them. */
function learn(files: string[]): void {
  const lines = files.flatMap((file) => readFileSync(file, 'utf8').trim().split('\n'));
  const rounds = lines.map((line): TrainingGame[] => JSON.parse(line));
  const { renju = [], gomoku: others = [] } = Object.groupBy(rounds, ([game]) =>
    game?.rule === 'renju' ? 'renju' : 'gomoku',
  );
  const { gomoku } = fitted(load(), new Float64Array(WEIGHT_COUNT), others, GOMOKU_PLAN);
  const shared = { gomoku, renjuBlack: gomoku, renjuWhite: gomoku };
  save(fitted(shared, modelOf(shared), renju, RENJU_PLAN));
}

const program = new Command('tune').description(
  `Makes ${WEIGHTS_FILE} from the engine's own games.`,
);
program
  .command('reset')
  .description('start again from untuned weights')
  .action(() => save(untunedWeights(seededRandom(1))));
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
