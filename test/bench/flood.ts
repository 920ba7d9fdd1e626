// What one client's flood costs the others, under the limits that users run with.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { FLOODS } from '../support/floods.ts';
import { printMachine, printTable, spread } from './support/figures.ts';
import { forMs, openMatch } from './support/match.ts';
import { limitRun, newFolder } from './support/processes.ts';
import { launchProduct } from './support/product.ts';
import { tablesideWire } from './support/tableside.ts';

const CONNECTIONS = [1, 190];

async function playUnder(name, connections) {
  const server = await launchProduct(newFolder(), { limitScale: 1 });
  const open = () => openMatch(tablesideWire, server.origin);
  await (await open()).play(200);
  const matches = [await open(), await open()];
  const flooder = fork(join(import.meta.dirname, 'support/flood-process.ts'), [
    name,
    matches[0].room.url,
    connections,
  ]);
  await once(flooder, 'message');
  const goOn = forMs(2500);
  const [here, elsewhere] = await Promise.all(
    matches.map((match) => match.play(100, { pauseMs: 20, goOn })),
  );
  flooder.kill('SIGKILL');
  await server.kill();
  const waits = (moves) => spread(moves.map(({ ms }) => ms));
  return { 'At that table': waits(here), 'At another': waits(elsewhere) };
}

limitRun(4);
const rows = [{ Flood: 'none', Connections: 0, ...(await playUnder('junk', 0)) }];
for (const name of Object.keys(FLOODS)) {
  for (const connections of CONNECTIONS) {
    rows.push({ Flood: name, Connections: connections, ...(await playUnder(name, connections)) });
  }
}
printMachine();
printTable('Until the opponent sees a move, in ms, p50 / p99', rows);
process.exit();
