import { appendFileSync, readFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { Command, Option } from 'commander';
import { EngineError, GomocupEngine, type Limits } from '../../cli/engine/driver.ts';
import { wholeNumber } from '../../cli/whole-number.ts';
import { seededRandom } from '../../core/games/gomoku/engine/random.ts';
import type { Stones } from '../../core/games/gomoku/engine/setup.ts';
import { MAX_SIZE, MIN_SIZE } from '../../core/games/gomoku/grid.ts';
import { RULES, type Rule } from '../../core/games/gomoku/position.ts';
import { type Outcome, playGame } from './game.ts';
import { levelOpening, pointsIn } from './openings.ts';
import { describeScore, scoreOf } from './score.ts';

interface Flags {
  readonly games: number;
  readonly rule: Rule;
  readonly size: number;
  readonly ms: number;
  readonly msB?: number;
  readonly nodesA?: number;
  readonly nodesB?: number;
  readonly openings?: string;
  readonly seed: number;
  readonly record?: string;
}

/** An engine that is held to a number of nodes should not be stopped by the clock. */
const UNHURRIED_MS = 60_000;

/** Some engines drop what they are sent just after they have answered. */
const SETTLE_MS = 3;

interface Contestant {
  readonly command: string;
  readonly limits: Limits;
  readonly moveMs: number[];
  engine: GomocupEngine;
}

function launch(command: string): GomocupEngine {
  return new GomocupEngine(command.trim().split(/\s+/));
}

function enter(command: string, ms: number, nodes: number | undefined): Contestant {
  const limits = { turnMs: nodes ? UNHURRIED_MS : ms, nodes };
  return { command, limits, moveMs: [], engine: launch(command) };
}

/** An engine that fails resigns, in effect: its empty move is refused. It is then started again. */
async function moveOf(contestant: Contestant, stones: Stones): Promise<string> {
  await delay(SETTLE_MS);
  const startMs = performance.now();
  try {
    const move = await contestant.engine.move(stones, contestant.limits);
    contestant.moveMs.push(performance.now() - startMs);
    return move;
  } catch (error) {
    if (!(error instanceof EngineError)) throw error;
    console.error(error.message);
    await contestant.engine.close();
    contestant.engine = launch(contestant.command);
    return '';
  }
}

function openingsOf({ games, rule, size, openings, seed }: Flags): Stones[] {
  const given = openings ? readFileSync(openings, 'utf8').trim().split('\n') : [];
  const random = seededRandom(seed);
  return Array.from({ length: Math.ceil(games / 2) }, (_, index) => {
    const line = given[index];
    return line ? { rule, size, moves: pointsIn(line) } : levelOpening(rule, size, random);
  });
}

function describeTimes({ command, moveMs }: Contestant): string {
  const mean = moveMs.reduce((sum, ms) => sum + ms, 0) / moveMs.length;
  const longest = moveMs.reduce((most, ms) => Math.max(most, ms), 0);
  return `${command}: ${mean.toFixed(0)} ms a move, ${longest.toFixed(0)} ms at most`;
}

async function playMatch(a: Contestant, b: Contestant, flags: Flags): Promise<void> {
  const outcomes: Outcome[] = [];
  const pairs: number[] = [];
  for (const opening of openingsOf(flags)) {
    let points = 0;
    for (const starter of [0, 1] as const) {
      await a.engine.start(opening);
      await b.engine.start(opening);
      const outcome = await playGame(
        opening,
        [(at) => moveOf(a, at), (at) => moveOf(b, at)],
        starter,
      );
      if (flags.record) appendFileSync(flags.record, `${JSON.stringify(outcome)}\n`);
      outcomes.push(outcome);
      points += outcome.points;
    }
    pairs.push(points / 2);
  }
  const count = (points: number): number =>
    outcomes.filter((game) => game.points === points).length;
  const forfeits = (points: number): number =>
    outcomes.filter((game) => game.points === points && game.reason === 'foul').length;
  console.log(`A won ${count(1)}, drew ${count(0.5)} and lost ${count(0)}`);
  console.log(`Forfeits, by a foul or a failure: A ${forfeits(0)}, B ${forfeits(1)}`);
  console.log(`A scored ${describeScore(scoreOf(pairs))}`);
  console.log(`A ${describeTimes(a)}\nB ${describeTimes(b)}`);
}

await new Command('match')
  .description('Plays two Gomocup engines against each other, each opening from both sides.')
  .argument('<a>', 'a program and its arguments, separated by spaces')
  .argument('<b>', 'its opponent')
  .option('--games <count>', 'games to play', wholeNumber(1, 1e9), 100)
  .addOption(new Option('--rule <rule>').choices(RULES).default('freestyle'))
  .option('--size <points>', 'the size of the board', wholeNumber(MIN_SIZE, MAX_SIZE), 15)
  .option('--ms <time>', 'milliseconds a move', wholeNumber(1, 1e9), 100)
  .option('--ms-b <time>', 'another limit for B, to even out the time used', wholeNumber(1, 1e9))
  .option('--nodes-a <count>', 'hold A to so many nodes a move instead', wholeNumber(1, 1e9))
  .option('--nodes-b <count>', 'the same for B', wholeNumber(1, 1e9))
  .option('--openings <file>', 'lines such as h8i9j7, used before any that are generated')
  .option('--seed <number>', 'picks the generated openings', wholeNumber(1, 1e9), 1)
  .option('--record <file>', 'append each game as a line of JSON')
  .action(async (first: string, second: string, flags: Flags) => {
    const a = enter(first, flags.ms, flags.nodesA);
    const b = enter(second, flags.msB ?? flags.ms, flags.nodesB);
    try {
      await playMatch(a, b, flags);
    } catch (error) {
      if (!(error instanceof EngineError)) throw error;
      console.error(error.message);
      process.exitCode = 1;
    } finally {
      await Promise.all([a.engine.close(), b.engine.close()]);
    }
  })
  .parseAsync();
