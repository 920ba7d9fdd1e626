// Counts what Cloudflare would bill for whole visits, for a match of each game, and for idle pages.
import { apiAt } from '../support/api.ts';
import { columnsOf, costOfMatch, launchMetered } from './cost/meter.ts';
import { costOfVisit, idlePages, VISITS } from './cost/visits.ts';
import { printTable } from './support/figures.ts';
import { launchBrowser } from './support/phone.ts';
import { limitRun, onOwnServer } from './support/processes.ts';
import { GAMES, openSitting } from './support/sitting.ts';
import { finish, goal, required } from './support/targets.ts';

const [gomoku, pig, threeDice, classic, casino, frogs] = GAMES;
const listed = {
  ...gomoku,
  title: 'Gomoku, listed, 10 watching',
  settings: { ...gomoku.settings, listed: true },
};
const crowded = {
  ...gomoku,
  title: 'Gomoku, 300 watching, a third by relay',
  // Their arrival would use up an ordinary clock.
  settings: { ...gomoku.settings, clock: { initialMs: 7_200_000, incrementMs: 0 } },
};

const MATCHES = [
  [gomoku, { paceMs: 5000, maxMoves: 40 }],
  [listed, { paceMs: 5000, maxMoves: 40, spectators: 10 }],
  [crowded, { paceMs: 5000, maxMoves: 40, spectators: 300 }],
  [pig, { paceMs: 2000, maxMoves: 300 }],
  [threeDice, { paceMs: 3000, maxMoves: 300 }],
  [classic, { paceMs: 2000, maxMoves: 300 }],
  [casino, { paceMs: 3000, maxMoves: 100 }],
  [frogs, { paceMs: 1000, maxMoves: 300 }],
];

async function idleTable(server, title, isLeft) {
  const sitting = await openSitting(server.origin, gomoku.settings);
  await sitting.move(gomoku.choose);
  if (isLeft) sitting.leave();
  await server.pass(11 * 60_000);
  const used = await server.during(() => server.pass(20 * 60_000));
  sitting.leave();
  return {
    Table: title,
    'Rows written': used.rows,
    'Object requests': used.objectRequests,
    'Seconds awake': used.timerMs / 1000,
  };
}

/** Rows written in twenty minutes by computer players whose host has left. */
async function unwatchedBots(server) {
  const players = [{ bot: 'pass-line' }, { bot: 'dont-pass' }];
  await apiAt(server.origin).table({ ...casino.settings, seats: 2, players });
  await server.pass(11 * 60_000);
  return (await server.during(() => server.pass(20 * 60_000))).rows;
}

// Each has a server of its own, so that none is charged for another's alarms.
const quickly = (task) => onOwnServer(launchMetered, task);
const inRealTime = (task) => onOwnServer(() => launchMetered(1), task);

limitRun(10);
const matches = [];
for (const [game, manner] of MATCHES) {
  matches.push(await quickly((server) => costOfMatch(server, game, manner)));
}
printTable(
  'A match of two',
  MATCHES.map(([{ title }], row) => ({
    Match: title,
    Moves: matches[row].moves,
    ...columnsOf(matches[row]),
  })),
);
const [botRows, ...idle] = await Promise.all([
  quickly(unwatchedBots),
  quickly((server) => idleTable(server, 'Nobody there', true)),
  quickly((server) => idleTable(server, 'Two pages open', false)),
]);
printTable('Twenty idle minutes in mid-match', idle);

const browser = await launchBrowser();
const [idleRequests, ...visits] = await Promise.all([
  inRealTime((server) => idlePages(server, browser)),
  ...Object.values(VISITS).map((visit) =>
    inRealTime((server) => costOfVisit(server, browser, visit)),
  ),
]);
await browser.close();
printTable(
  'Two whole visits, with a Gomoku game of forty moves',
  Object.keys(VISITS).map((Visit, row) => ({
    Visit,
    Notifications: visits[row].pushes,
    ...columnsOf(visits[row]),
  })),
);

const games = ['Free forty-move games a day, with whole visits', visits[0].freePerDay];
finish([
  required('Requests a day from an idle home page, TV and wall', idleRequests, { atMost: 100 }),
  required('Rows written by computer players that nobody watches', botRows, { atMost: 0 }),
  required('Rows written a move', matches[0].rowsPerMove, { atMost: 1.2 }),
  required(...games, { atLeast: 1500 }),
  goal(...games, { atLeast: 2200 }),
]);
