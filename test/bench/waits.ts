// Times all else that people wait for, on the built product and with moves chosen at random.
// `-- server` or `-- phone` runs one half.
import { setTimeout as sleep } from 'node:timers/promises';
import { apiAt } from '../support/api.ts';
import { printMachine, printTable, sample, spread, timed } from './support/figures.ts';
import { limitRun } from './support/processes.ts';
import { launchProduct } from './support/product.ts';
import { botChoices } from './waits/bots.ts';
import { longMatch } from './waits/long-match.ts';
import { pairings } from './waits/pairing.ts';
import { onSlowPhone } from './waits/phone.ts';
import { arrivals, fillLobby, HIBERNATION_MS, movesOfEachGame, sleepers } from './waits/play.ts';

limitRun(8);
printMachine();

async function timeServer() {
  const starts = await sample(5, async () => {
    const server = await launchProduct();
    await apiAt(server.origin).call('GET', '/health');
    await server.kill();
  });

  const { origin } = await launchProduct();
  const lobby = () => apiAt(origin).call('GET', '/lobby');
  printTable('A move, until both players have it: ms, p50 / p99', await movesOfEachGame(origin));

  const waits = { 'Start the server and get an answer': starts, ...(await arrivals(origin)) };
  waits['Be paired with someone who is waiting'] = await pairings(origin, 10);
  const moveInSleepers = await sleepers(origin);
  const matches = [await longMatch(origin, 500), await longMatch(origin, 5000)];
  await fillLobby(origin, 100);
  waits['The lobby, 100 tables'] = await sample(100, lobby);

  await sleep(HIBERNATION_MS);
  waits['A move by HTTP that wakes its table'] = await moveInSleepers();
  for (const { row, table } of matches) row.Wake = await timed(table.view);
  await fillLobby(origin, 900);
  waits['The lobby, 1,000 tables'] = await sample(100, lobby);
  await sleep(HIBERNATION_MS);
  waits['Wake the lobby, 1,000 tables'] = await sample(1, lobby);

  printTable(
    'Other waits: ms, p50 / p99',
    Object.entries(waits).map(([Wait, samples]) => ({ Wait, Time: spread(samples) })),
  );
  printTable(
    'A long match of craps: ms',
    matches.map(({ row }) => row),
  );
  printTable('Bots: ms, p50 / p99', botChoices());
}

async function timePhone() {
  const { links, offline } = await onSlowPhone((await launchProduct()).origin);
  printTable('From a link to the board on a slow phone: ms', links);
  printTable('On that phone with no network: ms', offline);
}

const [only] = process.argv.slice(2);
if (only !== 'phone') await timeServer();
if (only !== 'server') await timePhone();
process.exit();
