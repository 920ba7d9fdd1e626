// Tables of the built product with crowds of up to 5,000, each on a server of its own.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { compareChatting } from './scenes/chatting.ts';
import { playWatched } from './scenes/watched.ts';
import { figure, median, now, printMachine, printTable, spread } from './support/figures.ts';
import { openMatch } from './support/match.ts';
import { limitRun } from './support/processes.ts';
import { launchProduct, launchWithoutProxy } from './support/product.ts';
import { spectatorsOf } from './support/spectators.ts';
import { tablesideWire } from './support/tableside.ts';

const HUMAN_PACE = { moves: 100, pauseMs: 200 };
/** Long enough for the new number of spectators to have been announced. */
const SETTLE_MS = 4500;

const { values: flags } = parseArgs({
  options: { 'no-proxy': { type: 'boolean' }, 'only-chat': { type: 'boolean' } },
});

async function openTable(watching) {
  const server = await (flags['no-proxy'] ? launchWithoutProxy() : launchProduct());
  const open = () => openMatch(tablesideWire, server.origin);
  for (let warmUp = 0; warmUp < 5; warmUp++) await (await open()).play(200);
  const match = await open();
  return {
    watching,
    server,
    match,
    spectators: await spectatorsOf('tableside', match.room),
    paced: [],
  };
}

/** Plays on while 2,000 connect, all in the same instant. */
async function rush({ match, spectators }) {
  const startedAt = now();
  let tookMs = 0;
  const joined = spectators.join(2000, 2000).then(() => {
    tookMs = now() - startedAt;
  });
  const moves = await match.play(80, { pauseMs: 50, goOn: () => tookMs === 0 });
  await joined;
  const waits = moves.map(({ ms }) => ms);
  return `2,000 who joined at once all saw the board within ${figure(tookMs)} ms. Meanwhile the opponent saw ${waits.length} moves in ${spread(waits)} ms.`;
}

async function rowOf({ watching, server, match, spectators, paced }) {
  const burst = await match.play(30, { pauseMs: 10 });
  await spectators.seenBy(match.ply);
  const samples = (measure) => paced.flatMap((move) => move[measure]);
  return {
    Watching: watching,
    'Opponent sees a move': spread(samples('watchedMs')),
    'In a burst': spread(burst.map(({ ms }) => ms)),
    'Last spectator': watching > 0 ? spread(samples('lastMs')) : '',
    'CPU a move': median(samples('watchedCpuMs')),
    'Peak MB': server.peakMegabytes(),
  };
}

async function chat() {
  const [empty, watched] = [await openTable(0), await openTable(1000)];
  await watched.spectators.join(1000);
  await sleep(SETTLE_MS);
  const { report, isWhole } = await compareChatting(empty, watched);
  for (const { spectators } of [empty, watched]) await spectators.leave();
  console.log(`\n${report}`);
  return isWhole;
}

limitRun(7);
if (flags['only-chat']) process.exit((await chat()) ? 0 : 1);
const tables = [await openTable(0), await openTable(1000), await openTable(5000)];
const [, middling, largest] = tables;
await middling.spectators.join(1000);
await largest.spectators.join(1000);
const rushed = await rush(largest);
await largest.spectators.join(2000);
await sleep(SETTLE_MS);

// The tables take turns, so that a machine whose speed drifts favours none of them.
for (let move = 0; move < HUMAN_PACE.moves; move++) {
  for (const { server, match, spectators, paced } of tables.toSorted(() => Math.random() - 0.5)) {
    paced.push(
      await playWatched(server, match, spectators, { count: 1, pauseMs: HUMAN_PACE.pauseMs }),
    );
  }
}
const rows = [];
for (const table of tables) rows.push(await rowOf(table));

const { count, compressed, repaired } = await largest.spectators.census();
printMachine();
printTable('Times in ms, p50 / p99', rows);
console.log(`\n${rushed}`);
// A spectator that is sent an event out of order ends the run.
console.log(`${figure(count - repaired)} of ${figure(count)} got every move in order.`);
console.log(`${compressed} sockets were compressed.`);
for (const { spectators } of tables) await spectators.leave();
process.exit((await chat()) && repaired === 0 ? 0 : 1);
