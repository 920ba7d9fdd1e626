// One table of the built product, as its crowd grows to 5,000.
import { setTimeout as sleep } from 'node:timers/promises';
import { playWatched } from './scenes/watched.ts';
import { figure, median, now, printMachine, printTable, spread } from './support/figures.ts';
import { openMatch } from './support/match.ts';
import { limitRun } from './support/processes.ts';
import { launchProduct } from './support/product.ts';
import { spectatorsOf } from './support/spectators.ts';
import { tablesideWire } from './support/tableside.ts';

const HUMAN_PACE = { count: 25, pauseMs: 600 };
/** Long enough for the new number of spectators to have been announced. */
const SETTLE_MS = 4500;

limitRun(4);
const server = await launchProduct();
const open = () => openMatch(tablesideWire, server.origin);
for (let warmUp = 0; warmUp < 5; warmUp++) await (await open()).play(200);

const match = await open();
const spectators = await spectatorsOf('tableside', match.room);
const rows = [];

async function measure(watching) {
  const { watchedMs, lastMs, watchedCpuMs } = await playWatched(
    server,
    match,
    spectators,
    HUMAN_PACE,
  );
  const burst = await match.play(20, { pauseMs: 10 });
  await spectators.seenBy(match.ply);
  rows.push({
    Watching: watching,
    'Opponent sees a move': spread(watchedMs),
    'In a burst': spread(burst.map(({ ms }) => ms)),
    'Last spectator': watching > 0 ? spread(lastMs) : '',
    'CPU a move': median(watchedCpuMs),
    'Peak MB': server.peakMegabytes(),
  });
}

/** Plays on while 2,000 connect, all in the same instant. */
async function rush() {
  const startedAt = now();
  let tookMs = 0;
  const joined = spectators.join(2000, 2000).then(() => {
    tookMs = now() - startedAt;
  });
  const moves = await match.play(60, { pauseMs: 50, goOn: () => tookMs === 0 });
  await joined;
  const waits = moves.map(({ ms }) => ms);
  return `2,000 who joined at once all saw the board within ${figure(tookMs)} ms. Meanwhile the opponent saw ${waits.length} moves in ${spread(waits)} ms.`;
}

await measure(0);
await spectators.join(1000);
await sleep(SETTLE_MS);
await measure(1000);
const rushed = await rush();
await spectators.join(2000);
await sleep(SETTLE_MS);
await measure(5000);

const { count, compressed, repaired } = await spectators.census();
printMachine();
printTable('Times in ms, p50 / p99', rows);
console.log(`\n${rushed}`);
// A spectator that is sent an event out of order ends the run.
console.log(`${figure(count - repaired)} of ${figure(count)} got every move in order.`);
console.log(`${compressed} sockets were compressed.`);
await spectators.leave();
process.exit(repaired > 0 ? 1 : 0);
