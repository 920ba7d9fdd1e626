// The built product beside the same Gomoku room on boardgame.io, Colyseus and partyserver.
import { CONTENDERS } from './contenders.ts';
import { installPeers } from './peers/install.ts';
import { ratios } from './ratios.ts';
import { boardgameDeltas } from './scenes/deltas.ts';
import { runRound } from './scenes/round.ts';
import { figure, median, now, printMachine, printTable, spread, timed } from './support/figures.ts';
import { limitRun } from './support/processes.ts';
import { finish } from './support/targets.ts';

const MAX_ROUNDS = 5;
const LIMIT_MINUTES = 8;

installPeers();
limitRun(LIMIT_MINUTES);
const deadline = now() + (LIMIT_MINUTES - 1) * 60_000;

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

finish(ratios(medianOf));
