import { newToken } from '../../client/random.ts';
import { gameOf } from '../../core/games/catalog.ts';
import { chatter, checkAudience, checkOverhearing } from './audience.ts';
import { checkAgreement, checkFrame, checkHistory, checkNoAlarm } from './invariants.ts';
import { abandon, meddle, person } from './people.ts';
import { checkMatches, watchPeople } from './people-invariants.ts';
import { stage } from './stage.ts';

const TABLES = [
  { game: 'gomoku', options: { size: 8, opening: 'free' } },
  { game: 'gomoku', options: { rule: 'renju', opening: 'swap2' } },
  { game: 'gomoku', options: { opening: 'soosyrv-8' } },
  { game: 'pig', options: { target: 20 }, seats: 3 },
  { game: 'pig', options: { target: 20 }, seats: 2 },
  { game: 'three-dice', options: { rounds: 2 }, seats: 2 },
  { game: 'craps', options: { rounds: 1 }, seats: 2 },
  { game: 'craps', options: { mode: 'casino' }, seats: 3 },
  { game: 'frogs', seats: 2 },
];
const CLOCKS = [null, { perMoveMs: 3000 }, { initialMs: 6000, incrementMs: 500 }];
/** A table whose audience talks stays awake to store it, so most schedules have none. */
const AUDIENCE_EVERY = 4;
const STEPS = 60;
const HOUR_MS = 3_600_000;

/**
 * Plays one seeded schedule and throws if a promise was broken. `plant` may sabotage the stage,
 * to show that the checks notice.
 */
export async function runSchedule(seed, plant = undefined) {
  const clock = CLOCKS[Math.floor(seed / TABLES.length) % CLOCKS.length];
  const set = stage({ ...TABLES[seed % TABLES.length], clock }, seed);
  const { world, service, network, host } = set;
  try {
    const seatCount = service.room.view.seats.length;
    // One more than there are seats, to take any that falls free.
    const tokens = [host, ...Array.from({ length: seatCount }, newToken)];
    const log = { attempts: [], tokens, problems: [], diceChecks: [], lines: 0 };
    network.toClient = (frame, hashes) => {
      checkOverhearing(set, log, frame, hashes);
      return checkFrame(set, log, frame);
    };
    watchPeople(set, log);
    plant?.(set);

    const [bot] = Object.keys(gameOf(service.room.view.game).bots);
    const hasBot = service.room.view.dice !== null && bot !== undefined && world.chance(0.3);
    const people = tokens.map((token) => person(set, log, token));
    if (hasBot) service.room.request(host, { type: 'bot', bot });
    const everyone = [...people, person(set, log, null)];
    await world.run(100);
    for (const one of people) one.sit();
    await world.run(100);

    const { isLossless } = spoil(set);
    for (let step = 0; step < STEPS; step++) {
      if (world.chance(0.1)) misfortune(set, everyone);
      if (world.chance(0.04)) service.run(() => meddle(set));
      if (seed % AUDIENCE_EVERY === 3 && world.chance(0.3)) chatter(set, log, everyone);
      if (world.chance(0.15)) world.pick(everyone).changeDevice();
      if (!clock && world.chance(0.01)) await abandon(set, people);
      for (const one of everyone) if (world.chance(0.6)) one.act();
      await world.run(world.chance(0.03) ? 4000 : world.below(200));
    }

    await heal(set, everyone);
    if (log.problems.length > 0) throw new Error(log.problems[0]);
    checkNoAlarm(log);
    checkHistory(set, log);
    checkMatches(set);
    checkAgreement(set, everyone);
    if (isLossless) checkAudience(set, everyone);
    const acknowledged = log.attempts.filter((attempt) => attempt.isAcknowledged).length;
    return {
      acknowledged,
      doubts: log.diceChecks.flatMap(({ reports }) => reports.map(({ doubt }) => doubt)),
      results: service.room.reader.matches().matches.flatMap(({ result }) => result ?? []),
    };
  } finally {
    world.restore();
  }
}

function spoil({ world, service, network }) {
  const worstMs = world.pick([20, 150, 600]);
  const trouble = world.pick([0, 0.01, 0.04]);
  network.latencyMs = () => 1 + world.below(worstMs);
  network.copies = () => (world.chance(trouble) ? world.pick([0, 2, 2]) : 1);
  service.alarmDelays = () => world.pick([[0], [0, 0], [0, 700], [world.below(60_000)]]);
  return { isLossless: trouble === 0 };
}

function misfortune({ world, service, network }, everyone) {
  const socket = world.pick([...network.sockets]);
  const outage = (begin) => () => service.isTroubled() || begin();
  world.pick([
    () => service.crash(),
    () => service.hibernate(),
    () => service.hibernate(),
    () => socket?.cut(),
    () => socket && Object.assign(socket, { isMuted: true }),
    () => world.pick(everyone).connection.wake(),
    () => Object.assign(world, { skewMs: world.pick([-600_000, 600_000, 0]) }),
    outage(() => service.fillDisk(world.pick([300, 5000]))),
    outage(() => service.restart(world.pick([200, 5000]), world.pick([0, 0, HOUR_MS, -HOUR_MS]))),
    outage(() => service.suspend(world.pick([2000, 10_000]))),
    outage(() => service.stepClock(world.pick([HOUR_MS, -HOUR_MS]))),
  ])();
}

/** Mends the network and waits for a quiet moment, in which all should have caught up. */
async function heal({ world, service, network, client }, everyone) {
  network.latencyMs = () => 1;
  network.copies = () => 1;
  while (service.isTroubled()) await world.run(500);
  await world.run(14_000);
  // A frame that was the last one sent is only missed when a later one shows the gap.
  everyone.push({ connection: client() });
  await world.run(400);
  while (service.now() - service.room.view.at < 50) await world.run(50);
}
