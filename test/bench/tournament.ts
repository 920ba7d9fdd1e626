// How soon a large round reaches its players and a move reaches the wall, and what a lesson costs.
import { launchMetered } from './cost/meter.ts';
import { figure, printMachine, printTable, spread } from './support/figures.ts';
import { limitRun, onOwnServer } from './support/processes.ts';
import { launchProduct, launchWithoutProxy } from './support/product.ts';
import { finish, goal, required } from './support/targets.ts';
import { costOfLesson } from './tournament/lesson.ts';
import { timeRounds, timeWall } from './tournament/waits.ts';

limitRun(5);
printMachine();
const rows = [];
const targets = [];
for (const [name, launch] of Object.entries({
  Tableside: launchProduct,
  'Tableside, no proxy': launchWithoutProxy,
})) {
  const roundsMs = await onOwnServer(launch, ({ origin }) => timeRounds(origin, 512, 2));
  const wallMs = await onOwnServer(launch, ({ origin }) => timeWall(origin, 32));
  const round = [`${name}: the slower round of 512, ms`, Math.max(...roundsMs)];
  targets.push(
    required(...round, { atMost: 5000 }),
    required(`${name}: the slowest move to a wall of 32, ms`, Math.max(...wallMs), {
      atMost: 1000,
    }),
    goal(...round, { atMost: 2000 }),
  );
  rows.push({
    Server: name,
    '512 entrants have their boards: round 1, round 2': roundsMs.map(figure).join(', '),
    'A wall of 32 boards shows a move': spread(wallMs),
  });
}
printTable('Waits', rows);
printTable('A lesson of 30 pupils', [await onOwnServer(launchMetered, costOfLesson)]);
finish(targets);
