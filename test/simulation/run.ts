// Runs many schedules and prints each seed that fails:  node test/simulation/run.ts [COUNT] [FIRST]
import { runSchedule } from './schedule.ts';
import { runTournament } from './tournament/schedule.ts';

/** A tournament is the work of many tables. */
const TOURNAMENT_EVERY = 20;

const [count = 100_000, first = 0] = process.argv.slice(2).map(Number);
let failed = 0;
let acknowledged = 0;
for (let seed = first; seed < first + count; seed++) {
  try {
    acknowledged += (await runSchedule(seed)).acknowledged;
    if (seed % TOURNAMENT_EVERY === 0) await runTournament(seed / TOURNAMENT_EVERY);
  } catch (error) {
    failed++;
    console.log(`Seed ${seed}: ${count === 1 ? error.stack : error.message.split('\n')[0]}`);
  }
}
console.log(`${acknowledged} moves acknowledged`);
console.log(`${count - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
