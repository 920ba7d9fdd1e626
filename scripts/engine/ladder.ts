import { Command } from 'commander';
import { wholeNumber } from '../../cli/whole-number.ts';
import { gomokuBots } from '../../core/games/gomoku/bots.ts';
import { chooseMove } from '../../core/games/gomoku/engine/index.ts';
import type { Stones } from '../../core/games/gomoku/engine/setup.ts';
import { LEVELS, type Level, seatToMove } from '../../core/games/gomoku/rules.ts';
import { type Player, playGame } from './game.ts';
import { describeScore, scoreOf } from './score.ts';

const CENTRE: Stones = { size: 15, rule: 'freestyle', moves: ['h8'] };
/** Far less than a browser gives it, to keep the run short. */
const MASTER_NODES = 10_000;

function playerOf(level: Level, seed: number): Player {
  if (level === 'master') return (state) => chooseMove(state, { nodes: MASTER_NODES });
  return (state) => gomokuBots[level].choose(state, seatToMove(state), seed);
}

async function compare(better: Level, worse: Level, games: number): Promise<void> {
  const pairs: number[] = [];
  for (let seed = 0; 2 * seed < games; seed++) {
    const players = [playerOf(better, seed), playerOf(worse, seed)] as const;
    const asWhite = await playGame(CENTRE, players, 0);
    const asBlack = await playGame(CENTRE, players, 1);
    pairs.push((asWhite.points + asBlack.points) / 2);
  }
  console.log(`${better} against ${worse}: ${describeScore(scoreOf(pairs))}`);
}

await new Command('ladder')
  .description('Plays each level against the one below it.')
  .option('--games <count>', 'games for each two levels', wholeNumber(2, 1e6), 200)
  .action(async ({ games }: { games: number }) => {
    for (const [index, better] of LEVELS.entries()) {
      const worse = LEVELS[index - 1];
      if (worse) await compare(better, worse, games);
    }
  })
  .parseAsync();
