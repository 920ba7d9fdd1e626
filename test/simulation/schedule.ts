import { newToken } from '../../client/random.ts';
import { checkThrow } from '../../core/dice/check.ts';
import { gameOf } from '../../core/games/catalog.ts';
import { isRefused } from '../../core/refusal.ts';
import { checkAgreement, checkFrame, checkHistory } from './invariants.ts';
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
const STEPS = 60;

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
    const tokens = [host, ...Array.from({ length: seatCount - 1 }, newToken)];
    const log = { attempts: [], tokens, problems: [] };
    network.toClient = (frame) => checkFrame(set, log, frame);
    plant?.(set);

    const [bot] = Object.keys(gameOf(service.room.view.game).bots);
    const hasBot = service.room.view.dice !== null && bot !== undefined && world.chance(0.3);
    const people = tokens.slice(0, hasBot ? -1 : undefined).map((token) => person(set, log, token));
    if (hasBot) service.room.request(host, { type: 'bot', bot });
    const everyone = [...people, person(set, log, null)];
    await world.run(100);
    for (const one of people) one.sit();
    await world.run(100);

    spoil(set);
    for (let step = 0; step < STEPS; step++) {
      if (world.chance(0.1)) misfortune(set, everyone);
      for (const one of everyone) if (world.chance(0.6)) one.act();
      await world.run(world.chance(0.03) ? 4000 : world.below(200));
    }

    await heal(set, everyone);
    if (log.problems.length > 0) throw new Error(log.problems[0]);
    checkHistory(set, log);
    checkAgreement(set, everyone);
    return { acknowledged: log.attempts.filter((attempt) => attempt.isAcknowledged).length };
  } finally {
    world.restore();
  }
}

function person({ world, client, rules, invite }, log, token) {
  const connection = client(token ? [token] : []);
  connection.subscribe((_, news) => {
    if (!news?.event?.dice) return;
    const fault = checkThrow(news.before, news.event, news.pledge);
    if (fault) log.problems.push(`A client's check of the dice failed: ${fault}`);
  });
  const sit = () => connection.sit(token, 'Player', invite);

  function act() {
    const { view, role, live } = connection.standing();
    const [seat = null] = role.seats;
    if (seat === null) return token && live && sit();
    const match = view.match?.number ?? 0;
    const send = (command) => connection.send({ ...command, match }, seat);
    if (view.offer?.awaiting.includes(seat) && world.chance(0.7)) {
      const type = view.offer.kind === 'draw' && world.chance(0.7) ? 'decline' : 'accept';
      return send({ type, offer: view.offer.id });
    }
    if (view.status !== 'playing') return send({ type: 'offer', kind: 'rematch' });
    if (world.chance(0.02)) return send({ type: world.pick(['resign', 'leave', 'call-off']) });
    if (world.chance(0.08)) {
      return send({
        type: 'offer',
        kind: world.pick(['draw', 'takeback', 'takeback']),
        ply: view.match.ply,
      });
    }
    const moves = view.seats[seat]?.out === false ? rules.moves(view.state, seat) : [];
    if (moves.length === 0) return;
    const move = moves.includes('roll') && world.chance(0.5) ? 'roll' : world.pick(moves);
    const attempt = { seat, move, ticket: view.seats[seat].ticket, isAcknowledged: false };
    log.attempts.push(attempt);
    return connection.move(seat, move).then((answer) => {
      attempt.isAcknowledged = !isRefused(answer);
    });
  }

  return { connection, sit, act };
}

function spoil({ world, service, network }) {
  const worstMs = world.pick([20, 150, 600]);
  const trouble = world.pick([0, 0.01, 0.04]);
  network.latencyMs = () => 1 + world.below(worstMs);
  network.copies = () => (world.chance(trouble) ? world.pick([0, 2, 2]) : 1);
  service.alarmDelays = () => world.pick([[0], [0, 0], [0, 700], [world.below(60_000)]]);
}

function misfortune({ world, service, network }, everyone) {
  const socket = world.pick([...network.sockets]);
  world.pick([
    () => service.crash(),
    () => service.hibernate(),
    () => service.hibernate(),
    () => socket?.cut(),
    () => socket && Object.assign(socket, { isMuted: true }),
    () => world.pick(everyone).connection.wake(),
    () => Object.assign(world, { skewMs: world.pick([-600_000, 600_000, 0]) }),
    () => {
      service.isDiskFull = true;
      world.later(300, () => Object.assign(service, { isDiskFull: false }));
    },
  ])();
}

/** Mends the network and waits for a quiet moment, in which all should have caught up. */
async function heal({ world, service, network, client }, everyone) {
  network.latencyMs = () => 1;
  network.copies = () => 1;
  await world.run(14_000);
  // A frame that was the last one sent is only missed when a later one shows the gap.
  everyone.push({ connection: client() });
  await world.run(400);
  while (world.now() - service.room.view.at < 50) await world.run(50);
}
