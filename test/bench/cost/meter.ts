import { globSync } from 'node:fs';
import { join } from 'node:path';
import { DatabaseSync } from 'node:sqlite';
import { setTimeout as sleep } from 'node:timers/promises';
import { sum } from '../../../core/sum.ts';
import { apiAt } from '../../support/api.ts';
import { playerAt } from '../../support/player.ts';
import { newFolder } from '../support/processes.ts';
import { launchWithoutProxy } from '../support/product.ts';
import { follow, openSitting } from '../support/sitting.ts';

/** How much faster than real time the metered Worker lives, so that a human pace takes seconds. */
const SPEEDUP = 50;
/** The heartbeat takes a row and two requests every five minutes. */
const BEATS = 288;
/** Cloudflare's free plan, for a day. 13,000 GB-s are this many seconds of a 128 MB object. */
const FREE = {
  rows: 100_000 - BEATS,
  rowsRead: 5_000_000,
  workerRequests: 100_000 - BEATS,
  objectRequests: 100_000 - BEATS,
  awakeS: 101_500,
};
/** workerd leaves a file of one page for an object that stores nothing. */
const EMPTY_BYTES = 4096;
const SIZE = 'SELECT page_count * page_size AS bytes FROM pragma_page_count, pragma_page_size';
const FRAMES_PER_REQUEST = 20;
const PING_EVERY_MS = 3000;
const CLOCK = { initialMs: 300_000, incrementMs: 3000 };

function storedBytes(data) {
  const sizes = globSync(join(data, '*', `${'?'.repeat(64)}.sqlite`)).map((file) => {
    // A writer would lock workerd out as it closes.
    using database = new DatabaseSync(file, { readOnly: true, timeout: 5000 });
    return database.prepare(SIZE).get().bytes;
  });
  return sum(sizes.filter((bytes) => bytes > EMPTY_BYTES));
}

export async function launchMetered(speedup = SPEEDUP) {
  const data = newFolder();
  const server = await launchWithoutProxy(data, join(import.meta.dirname, 'worker.ts'));
  const read = async () => ({
    ...(await (await fetch(`${server.origin}/meter?speedup=${speedup}`)).json()),
    bytes: storedBytes(data),
  });
  await read();
  return {
    ...server,
    /** Lets this much of the Worker's time go by. */
    pass: (ms) => sleep(ms / speedup),
    /** What the meter counted during a task. */
    async during(task) {
      const before = await read();
      await task();
      const after = Object.entries(await read());
      return Object.fromEntries(after.map(([item, total]) => [item, total - before[item]]));
    },
  };
}

/** What the page of someone who has never played before sends. */
async function addToNewList(origin, table, token) {
  const player = playerAt(apiAt(origin));
  await player.add(table, token);
  await player.post('cookie', { keep: true });
}

/** What two people cost, from creating a table with clocks until both have closed its page. */
export async function costOfMatch(server, game, { paceMs, maxMoves, spectators = 0 }) {
  const { origin } = server;
  const waits = [];
  let inPlay = null;
  const used = await server.during(async () => {
    const sitting = await openSitting(origin, { clock: CLOCK, ...game.settings });
    const { table } = sitting;
    const first = { ...sitting.view(), now: sitting.view().at };
    const watchers = [];
    for (let head = 0; head < 2 + spectators; head++) {
      await (await fetch(`${origin}/t/${table.id}`)).text();
      if (head >= 2) watchers.push(await follow(origin, first));
      else await Promise.all([table.record(), addToNewList(origin, table, table.tokens[head])]);
    }
    inPlay = await server.during(async () => {
      while (sitting.view().status === 'playing' && waits.length < maxMoves) {
        await server.pass(paceMs);
        waits.push(await sitting.move(game.choose));
      }
    });
    const { status } = sitting.view();
    if (status === 'playing') await table.command(table.tokens[0], { type: 'resign', match: 1 });
    await server.pass(5000);
    sitting.leave();
    for (const watcher of watchers) watcher.close();
    await server.pass(5000);
  });

  const moves = waits.length;
  const waitedMs = sum(waits);
  const bill = billOf(used, { waitedMs, socketMs: (2 + spectators) * moves * paceMs });
  return { ...bill, moves, rowsPerMove: inPlay.rows / moves };
}

/** From the meter's counts, how long moves were waited for, and how long all sockets were open. */
export function billOf(used, { waitedMs = 0, socketMs }) {
  // The runtime answers pings without the object. They are counted as frames to be safe.
  const pings = socketMs / PING_EVERY_MS;
  const cost = {
    ...used,
    workerRequests: used.workerRequests,
    // The last alarm goes off after everyone has left.
    objectRequests: used.objectRequests + 1 + Math.ceil((used.frames + pings) / FRAMES_PER_REQUEST),
    awakeS: (used.timerMs + waitedMs) / 1000,
  };
  const freePerDay = Math.min(...Object.keys(FREE).map((item) => FREE[item] / cost[item]));
  return { ...cost, freePerDay: Math.floor(freePerDay) };
}

export function columnsOf(bill) {
  return {
    'Rows written': bill.rows,
    'Rows read': bill.rowsRead,
    'Worker requests': bill.workerRequests,
    'Object requests': bill.objectRequests,
    'Seconds awake': bill.awakeS,
    'kB stored': bill.bytes / 1000,
    'Free in a day': bill.freePerDay,
  };
}
