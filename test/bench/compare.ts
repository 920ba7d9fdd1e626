// The built product beside the same Gomoku room on boardgame.io, Colyseus and partyserver.
import { parseArgs } from 'node:util';
import { CONTENDERS } from './contenders.ts';
import { costOfMatch, launchMetered } from './cost/meter.ts';
import { installPeers } from './peers/install.ts';
import { boardgameDeltas } from './scenes/deltas.ts';
import { runRound } from './scenes/round.ts';
import { pageKilobytes } from './scenes/weight.ts';
import { figure, median, now, printMachine, printTable, spread, timed } from './support/figures.ts';
import { limitRun } from './support/processes.ts';
import { GAMES } from './support/sitting.ts';
import { isMet, targets } from './targets.ts';

const MAX_ROUNDS = 5;
const LIMIT_MINUTES = 8;

const { values: flags } = parseArgs({ options: { check: { type: 'boolean' } } });
installPeers();
limitRun(LIMIT_MINUTES);
const deadline = now() + (LIMIT_MINUTES - 1) * 60_000;

async function ownFigures() {
  const server = await launchMetered();
  const cost = await costOfMatch(server, GAMES[0], { paceMs: 5000, maxMoves: 40 });
  await server.kill();
  return {
    ...cost,
    pageKilobytes: await pageKilobytes(),
  };
}

/** By contender, the measures of each round. Every other round runs in the opposite order. */
async function runRounds() {
  const names = Object.keys(CONTENDERS);
  const rounds = Object.fromEntries(names.map((name) => [name, []]));
  async function run(name) {
    console.error(`Round ${rounds[name].length + 1}: ${CONTENDERS[name].title}`);
    rounds[name].push(await runRound(CONTENDERS[name]));
  }
  for (const name of names.filter((name) => CONTENDERS[name].aside)) await run(name);
  const order = names.filter((name) => !CONTENDERS[name].aside);
  for (let round = 0, roundMs = 0; round < MAX_ROUNDS && now() + roundMs < deadline; round++) {
    roundMs = await timed(async () => {
      for (const name of order) await run(name);
    });
    order.reverse();
  }
  return rounds;
}

const own = await ownFigures();
const deltas = await boardgameDeltas();
const rounds = await runRounds();
const samplesOf = (name, measure) => rounds[name].flatMap((round) => round[measure]);
const medianOf = (name, measure) => median(samplesOf(name, measure));
const eachContender = (columns) =>
  Object.entries(CONTENDERS).map(([name, { title }]) => ({ Server: title, ...columns(name) }));

printMachine();
printTable(
  `Latency in ms, p50 / p99, over ${rounds.tableside.length} rounds`,
  eachContender((name) => ({
    'Opponent sees a move': spread(samplesOf(name, 'aloneMs')),
    'After a pause': spread(samplesOf(name, 'pausedMs')),
    '1,000 watching': spread(samplesOf(name, 'watchedMs')),
    '1,000 watching a burst': spread(samplesOf(name, 'burstMs')),
    'Last of 1,000': spread(samplesOf(name, 'lastMs')),
  })),
);
printTable(
  'Work',
  eachContender((name) => {
    const medians = (...measures) => measures.map((one) => figure(medianOf(name, one))).join(' / ');
    const intact = samplesOf(name, 'intact');
    return {
      'CPU ms a move: alone / watched / burst': medians('aloneCpuMs', 'watchedCpuMs', 'burstCpuMs'),
      'Moves/s, 200 tables': medians('movesPerSecond'),
      'Bytes: move / late join': medians('moveBytes', 'joinBytes'),
      'Intact after kill -9': `${intact.filter(Boolean).length} of ${intact.length}`,
    };
  }),
);
console.log(`\n${deltas}`);

const verdicts = targets(medianOf, own);
printTable(
  'Targets',
  verdicts.map((target) => ({
    Server: target.server ?? '',
    Measure: target.name,
    Kind: target.isRequired ? 'required' : 'goal',
    Target: target.atMost ? `≤ ${figure(target.atMost)}` : `≥ ${figure(target.atLeast)}`,
    Measured: target.value,
    Verdict: isMet(target) ? 'met' : 'missed',
  })),
);

const missed = verdicts.filter((target) => target.isRequired && !isMet(target));
const names = missed.map(({ server, name }) => (server ? `${server}: ${name}` : name)).join('; ');
console.log(missed.length > 0 ? `\nMissed: ${names}` : '\nEvery required target is met.');
process.exit(flags.check && missed.length > 0 ? 1 : 0);
