// Counts what Cloudflare would bill for a typical match of each game, and for an idle table.
import { costOfMatch, launchMetered } from './cost/meter.ts';
import { printTable } from './support/figures.ts';
import { limitRun } from './support/processes.ts';
import { GAMES, openSitting } from './support/sitting.ts';

const [gomoku, pig, threeDice, classic, casino, frogs] = GAMES;
const listed = {
  ...gomoku,
  title: 'Gomoku, listed, 10 watching',
  settings: { ...gomoku.settings, listed: true },
};

const MATCHES = [
  [gomoku, { paceMs: 5000, maxMoves: 40 }],
  [listed, { paceMs: 5000, maxMoves: 40, spectators: 10 }],
  [pig, { paceMs: 2000, maxMoves: 300 }],
  [threeDice, { paceMs: 3000, maxMoves: 300 }],
  [classic, { paceMs: 2000, maxMoves: 300 }],
  [casino, { paceMs: 3000, maxMoves: 100 }],
  [frogs, { paceMs: 1000, maxMoves: 300 }],
];

limitRun(4);

/** Each on a server of its own, so that no match is charged for another's alarms. */
async function onOwnServer(task) {
  const server = await launchMetered();
  const outcome = await task(server);
  await server.kill();
  return outcome;
}

async function typicalMatch(server, game, manner) {
  const cost = await costOfMatch(server, game, manner);
  return {
    Match: game.title,
    Moves: cost.moves,
    'Seconds a move': manner.paceMs / 1000,
    'Rows written': cost.rows,
    'Worker requests': cost.workerRequests,
    'Object requests': cost.objectRequests,
    'Seconds awake': cost.awakeS,
    'Free matches a day': cost.freePerDay,
  };
}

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

const [matches, idle] = await Promise.all([
  Promise.all(MATCHES.map((match) => onOwnServer((server) => typicalMatch(server, ...match)))),
  Promise.all([
    onOwnServer((server) => idleTable(server, 'Nobody there', true)),
    onOwnServer((server) => idleTable(server, 'Two pages open', false)),
  ]),
]);
printTable('A match of two', matches);
printTable('Twenty idle minutes in mid-match', idle);
