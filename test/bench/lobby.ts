// A lobby of 5,000 tables, and 5,000 visitors to its home page.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { newToken } from '../../client/random.ts';
import { PING } from '../../core/protocol/messages.ts';
import { apiAt } from '../support/api.ts';
import { figure, median, printMachine, printTable, spread, timed } from './support/figures.ts';
import { openMatch } from './support/match.ts';
import { limitRun } from './support/processes.ts';
import { launchProduct, launchWithoutProxy } from './support/product.ts';
import { spectatorsOf } from './support/spectators.ts';
import { listedWire, tablesideWire } from './support/tableside.ts';
import { inParallel } from './support/wire.ts';

const ROUNDS = 15;
const PAUSE_MS = 200;
/** The listed matches that are played meanwhile, besides the one that is timed. */
const BUSY_MATCHES = 20;
/** Long enough for the outboxes to empty. */
const SETTLE_MS = 5000;

const { values: flags } = parseArgs({
  options: {
    tables: { type: 'string', default: '5000' },
    visitors: { type: 'string', default: '5000' },
    'no-proxy': { type: 'boolean' },
  },
});
const [tables, visitorCount] = [Number(flags.tables), Number(flags.visitors)];
const launch = flags['no-proxy'] ? launchWithoutProxy : launchProduct;
const waits = (moves) => moves.map(({ ms }) => ms);

/** Every other table is open, and the rest are live. */
async function fill(api, count) {
  await inParallel(count, 8, async (index) => {
    const settings = { game: 'gomoku', listed: true, players: [{ name: `Host ${index}` }] };
    const { body } = await api.call('POST', '/tables', newToken(), settings);
    if (index % 2) await api.call('POST', `/tables/${body.id}/seats`, newToken(), { name: 'Bob' });
  });
}

limitRun(10);
printMachine();
const [server, control] = [await launch(), await launch()];
const api = apiAt(server.origin);
const fillMs = await timed(() => fill(api, tables - BUSY_MATCHES - 1));
console.log(`${figure(tables)} tables were listed in ${figure(fillMs / 1000)} s.`);
const open = (wire, { origin }) => openMatch(wire, origin);
for (const one of [server, control]) await (await open(tablesideWire, one)).play(200);
const [bystander, alone] = [await open(tablesideWire, server), await open(tablesideWire, control)];
const busy = await inParallel(BUSY_MATCHES, 1, () => open(listedWire, server));
const featured = await open(listedWire, server);
// A match whose players fall silent leaves the lobby.
setInterval(() => {
  for (const { players } of [featured, ...busy]) players[0].socket.send(PING);
}, 3000);
const audience = await spectatorsOf('tableside', featured.room);
await audience.join(5);
await sleep(SETTLE_MS);
const { open: openCount, live } = (await api.call('GET', '/lobby')).body.counts;
console.log(`The lobby had ${figure(openCount)} open and ${figure(live)} live.`);

const before = await bystander.play(20, { pauseMs: PAUSE_MS });
const visitors = await spectatorsOf('lobby', { origin: server.origin, id: featured.room.id });
let rushMs = 0;
const rush = timed(() => visitors.join(visitorCount, 1000)).then((ms) => {
  rushMs = ms;
});
const during = await bystander.play(140, { pauseMs: PAUSE_MS, goOn: () => rushMs === 0 });
await rush;
console.log(`${figure(visitorCount)} visitors all had their boards within ${figure(rushMs)} ms.`);

// The servers take turns, so that a machine whose speed drifts favours neither.
const [crowded, empty, lags] = [[], [], []];
for (let round = 0; round < ROUNDS; round++) {
  for (const match of busy) await match.move();
  await sleep(Math.random() * 500);
  const { ply, sentAt } = await featured.move();
  const seen = visitors.seenBy(ply);
  for (let turn = 0; turn < 3; turn++) {
    await sleep(PAUSE_MS);
    crowded.push(await bystander.move());
  }
  lags.push((await seen)[ply] - sentAt);
  await sleep(PAUSE_MS);
  empty.push(await alone.move());
}

const row = (name, moves) => ({
  'An opponent sees a move': name,
  'p50 / p99': spread(waits(moves)),
  'Times an empty server': median(waits(moves)) / median(waits(empty)),
});
printTable('Times in ms', [
  row('On an empty server', empty),
  row('Just after the tables are made', before),
  row('While the visitors rush in', during),
  row('While they follow the boards', crowded),
]);
console.log(`\nThe last visitor saw a move on the home page after ${spread(lags)} ms.`);
console.log(`The server's peak was ${figure(server.peakMegabytes())} MB.`);
for (const crowd of [visitors, audience]) await crowd.leave();
process.exit(openCount + live === tables ? 0 : 1);
