import { checkEnd, checkProgress } from './invariants.ts';
import { stageTournament } from './stage.ts';

const PIG = { game: 'pig', options: { target: 12 } };
const CASINO = { game: 'craps', options: { mode: 'casino' }, throws: 4 };
const EVENTS = [
  { format: 'swiss', rounds: 3, table: { game: 'gomoku', options: { size: 8, opening: 'swap2' } } },
  { format: 'swiss', rounds: 2, table: { ...PIG, seats: 4 } },
  { format: 'swiss', rounds: 2, table: { ...CASINO, seats: 3 } },
  { format: 'round-robin', table: { game: 'three-dice', options: { rounds: 1 } } },
  { format: 'knockout', table: { ...PIG, firstTo: 2 } },
  { format: 'knockout', table: CASINO },
  { format: 'race', rounds: 2, table: { game: 'frogs', options: { level: '1v1' }, seats: 3 } },
];
const STEPS = 150;

/** Plays one seeded tournament through faults, and throws if a promise was broken. */
export async function runTournament(seed) {
  const { table, ...event } = EVENTS[seed % EVENTS.length];
  const timing = { showUpMs: 8000, breakMs: seed % 2 ? 0 : 1500 };
  const request = { ...event, ...timing, table: { ...table, clock: { perMoveMs: 6000 } } };
  const set = stageTournament(request, 2 + (seed % 5), seed);
  const { world, faults } = set;
  try {
    const wall = set.follow('tournament', 'boards', 'throws');
    const bot = { pig: 'hold-at-20', gomoku: 'beginner' }[table.game];
    if (bot && world.chance(0.5)) set.command({ type: 'add-bot', bot });
    set.command({ type: 'start' });

    const loss = world.pick([0, 0.05, 0.2]);
    faults.isLost = () => world.chance(loss);
    faults.latencyMs = () => 1 + world.below(300);
    faults.alarmDelays = () => world.pick([[0], [0], [0, 0], [0, 700], [world.below(3000)]]);
    const sleeper = world.below(12);
    let view = set.view();
    for (let step = 0; step < STEPS; step++) {
      if (world.chance(0.15)) misfortune(set);
      if (world.chance(0.05)) meddle(set);
      for (const pairing of set.running())
        for (const [seat, entrant] of pairing.entrants.entries())
          if (set.tokens[entrant] && entrant !== sleeper) set.playAny(pairing, seat);
      await world.run(world.below(500));
      view = checkProgress(view, set.view());
    }

    // Now nobody plays at all, and it must still come to an end.
    faults.isLost = () => false;
    for (let minutes = 0; minutes < 60 && !isQuiet(set); minutes++) await world.run(60_000);
    await world.run(60_000);
    checkProgress(view, set.view());
    checkEnd(set, wall);
    return set.view().pairings.flatMap(({ result }) => result ?? []);
  } finally {
    world.restore();
  }
}

function isQuiet({ view, tournament, tables }) {
  const isOwing = [tournament, ...tables.values()].some((object) => object.owed().length > 0);
  return view().status === 'finished' && !isOwing;
}

function misfortune({ world, tournament, tables, crash }) {
  const object = world.chance(0.5) ? tournament : (world.pick([...tables.values()]) ?? tournament);
  if (world.chance(0.8)) return object === tournament ? crash() : object.crash();
  object.isDiskFull = true;
  world.later(world.below(2000), () => Object.assign(object, { isDiskFull: false }));
}

function meddle(set) {
  const { world, tokens, tournament } = set;
  const entrant = world.below(set.view().entrants.length);
  const token = tokens[entrant] ?? set.organiser;
  const { table, entrants = [] } = world.pick(set.view().pairings) ?? {};
  const correction = {
    ranks: entrants.map((_, seat) => [seat]),
    timesMs: entrants.map((_, seat) => seat * 1000),
  };
  try {
    world.pick([
      () => set.enter('Late'),
      () => set.command({ type: 'withdraw' }, token),
      () => set.command({ type: 'return' }, token),
      () => set.command({ type: 'return' }, token),
      () => set.command({ type: 'start' }),
      () => set.command({ type: 'rename', entrant, name: 'Renamed' }),
      () => set.command({ type: 'correct', table, ...correction }),
      () => world.chance(0.5) && set.command({ type: 'remove', entrant }),
      () => world.chance(0.2) && set.command({ type: 'end' }),
    ])();
  } catch (error) {
    if (!tournament.isDiskFull) throw error;
  }
}
