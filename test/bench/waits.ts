// Times what people wait for at an ordinary table, on the built product and with moves chosen at random.
import { setTimeout as sleep } from 'node:timers/promises';
import { printMachine, printTable, spread } from './support/figures.ts';
import { limitRun } from './support/processes.ts';
import { launchProduct } from './support/product.ts';
import { botChoices } from './waits/bots.ts';
import { pairings } from './waits/pairing.ts';
import { arrivals, HIBERNATION_MS, movesOfEachGame, sleepers } from './waits/play.ts';

limitRun(8);
printMachine();

const { origin } = await launchProduct();
printTable('A move, until both players have it: ms, p50 / p99', await movesOfEachGame(origin));

const waits = await arrivals(origin);
waits['Be paired with someone who is waiting'] = await pairings(origin, 10);
const moveInSleepers = await sleepers(origin);
await sleep(HIBERNATION_MS);
waits['A move by HTTP that wakes its table'] = await moveInSleepers();
printTable(
  'Other waits: ms, p50 / p99',
  Object.entries(waits).map(([Wait, samples]) => ({ Wait, Time: spread(samples) })),
);
printTable('Bots: ms, p50 / p99', botChoices());
process.exit();
