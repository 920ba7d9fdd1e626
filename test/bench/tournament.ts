// How soon a large round reaches its players and a move reaches the wall, and what a lesson costs.
import { launchMetered } from './cost/meter.ts';
import { figure, printMachine, printTable, spread } from './support/figures.ts';
import { limitRun } from './support/processes.ts';
import { launchProduct, launchWithoutProxy } from './support/product.ts';
import { costOfLesson } from './tournament/lesson.ts';
import { timeRounds, timeWall } from './tournament/waits.ts';

const ROUND_WITHIN_MS = 5000;
const WALL_WITHIN_MS = 1000;

async function onOwnServer(launch, task) {
  const server = await launch();
  const outcome = await task(server);
  await server.kill();
  return outcome;
}

limitRun(5);
printMachine();
const rows = [];
let isMet = true;
for (const [name, launch] of Object.entries({
  Tableside: launchProduct,
  'Tableside, no proxy': launchWithoutProxy,
})) {
  const roundsMs = await onOwnServer(launch, ({ origin }) => timeRounds(origin, 512, 2));
  const wallMs = await onOwnServer(launch, ({ origin }) => timeWall(origin, 32));
  isMet &&= Math.max(...roundsMs) <= ROUND_WITHIN_MS && Math.max(...wallMs) <= WALL_WITHIN_MS;
  rows.push({
    Server: name,
    '512 entrants have their boards: round 1, round 2': roundsMs.map(figure).join(', '),
    'A wall of 32 boards shows a move': spread(wallMs),
  });
}
printTable('Waits', rows);
printTable('A lesson of 30 pupils', [await onOwnServer(launchMetered, costOfLesson)]);
console.log(isMet ? '\nBoth targets are met.' : '\nA target is missed.');
process.exit(isMet || !process.argv.includes('--check') ? 0 : 1);
