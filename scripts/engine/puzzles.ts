import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { wholeNumber } from '../../cli/whole-number.ts';
import { type Analysis, analyse, type Budget } from '../../core/games/gomoku/engine/index.ts';
import type { Stones } from '../../core/games/gomoku/engine/setup.ts';
import { USUAL_SIZE } from '../../core/games/gomoku/grid.ts';
import { PASS } from '../../core/games/gomoku/points.ts';
import { playGame } from './game.ts';
import { pointsIn } from './openings.ts';

interface Puzzle {
  readonly name: string;
  readonly stones: Stones;
  /** The known winning moves and the length of the known win, where the collection has them. */
  readonly winning?: readonly string[];
  readonly plies?: number;
}

function forcedWins(folder: string): Puzzle[] {
  const lines = readFileSync(join(folder, 'forced-wins.jsonl'), 'utf8').trim().split('\n');
  return lines.map((line, index) => {
    const { moves, winning, plies }: { moves: string; winning: string[]; plies: number } =
      JSON.parse(line);
    const stones: Stones = { size: USUAL_SIZE, rule: 'freestyle', moves: pointsIn(moves) };
    return { name: `line ${index + 1}`, stones, winning, plies };
  });
}

function fourPuzzles(folder: string): Puzzle[] {
  return readdirSync(join(folder, 'vcf')).flatMap((file) => {
    const text = readFileSync(join(folder, 'vcf', file), 'utf8');
    const { puzzles }: { puzzles: { side: number; size: number; stones: string }[] } =
      JSON.parse(text);
    return puzzles.map(({ side, size, stones }, index): Puzzle => {
      const moves = pointsIn(stones);
      if (moves.length % 2 !== side - 1) moves.push(PASS);
      return { name: `${file} ${index + 1}`, stones: { size, rule: 'renju', moves } };
    });
  });
}

/** Whether the table's rules accept the line, and it ends in a five of the side to move. */
async function winsByRules(stones: Stones, { line }: Analysis): Promise<boolean> {
  const moves = [...line];
  const next = (): string => moves.shift() ?? '';
  const { points, reason } = await playGame(stones, [next, next], 0);
  return points === 1 && reason === 'five';
}

async function solveAll(title: string, puzzles: readonly Puzzle[], budget: Budget): Promise<void> {
  const tally = { proven: 0, listed: 0, quick: 0 };
  let longestMs = 0;
  for (const { name, stones, winning, plies = 0 } of puzzles) {
    const startMs = performance.now();
    const analysis = analyse(stones, budget);
    longestMs = Math.max(longestMs, performance.now() - startMs);
    const { move, mateIn } = analysis;
    const proven = mateIn !== null && mateIn > 0 && (await winsByRules(stones, analysis));
    const listed = winning?.includes(move ?? PASS);
    if (proven) tally.proven++;
    if (listed) tally.listed++;
    if (proven && mateIn <= plies) tally.quick++;
    if (!proven || listed === false) console.log(`  ${name}: ${move}, win in ${mateIn ?? '?'}`);
  }
  console.log(`${title}: ${puzzles.length} puzzles, ${longestMs.toFixed(0)} ms at most`);
  console.log(`  ${tally.proven} announced as won, with a line that the rules accept`);
  if (!puzzles[0]?.winning) return;
  console.log(`  ${tally.listed} answered with a listed move`);
  console.log(`  ${tally.quick} won at least as quickly as listed`);
}

await new Command('puzzles')
  .description('Solves forced-wins.jsonl in 300 ms each and vcf/*.json in 1 s each.')
  .argument('<folder>', 'holds both')
  .option(
    '--nodes <count>',
    'stop each search at so many nodes, if that comes first',
    wholeNumber(1, 1e9),
  )
  .option('--only <set>', 'forced-wins or vcf')
  .action(async (folder: string, { nodes, only }: { nodes?: number; only?: string }) => {
    const within = (limitMs: number): Budget => ({
      nodes,
      time: { now: () => performance.now(), limitMs },
    });
    if (only !== 'vcf') await solveAll('forced-wins', forcedWins(folder), within(300));
    if (only !== 'forced-wins') await solveAll('vcf', fourPuzzles(folder), within(1000));
  })
  .parseAsync();
