import { newToken } from '../../client/random.ts';
import { isRefused } from '../../core/refusal.ts';
import { LONG_ABSENCE_MS } from '../../core/table/absence.ts';
import { device } from './devices.ts';
import { checkChat } from './people-invariants.ts';

const NAMES = ['Ann', 'Ann', 'Bob'];

/** Somebody who plays, talks, leaves and returns, or without a token only watches. */
export function person(set, log, token) {
  const { world, service, rules } = set;
  const one = { connection: null, sit, act, changeDevice, goAway };
  const key = world.chance(0.5) ? newToken() : null;
  const reports = [];
  const devices = [0, 1].map(() => device(set, token ? [token] : [], { key, reports }));
  log.diceChecks.push({ reports, sharesNonces: key !== null });
  /** A tab that was left open. */
  let spare = null;

  /** Reloads, opens a second tab or device, or goes back to the tab that was left open. */
  function changeDevice() {
    if (spare && !spare.standing().closed && world.chance(0.5)) {
      [one.connection, spare] = [spare, one.connection];
      return;
    }
    spare?.close();
    spare = world.chance(0.5) ? one.connection : null;
    if (!spare) one.connection?.close();
    one.connection = world.pick(devices).open();
    one.connection.subscribe(({ chat }) => checkChat(log, token, chat));
  }

  function goAway() {
    for (const tab of [one.connection, spare]) tab?.close();
  }

  function sit() {
    return one.connection.sit(token, world.pick(NAMES), JSON.parse(service.store.secrets).invite);
  }

  function act() {
    const { view, role, live } = one.connection.standing();
    const [seat = null] = role.seats;
    if (seat === null) return token && live && world.chance(0.3) && sit();
    const match = view.match?.number ?? 0;
    const send = (command) => one.connection.send({ ...command, match }, seat);
    if (world.chance(0.08)) return send({ type: 'chat', text: `Line ${++log.lines}` });
    if (world.chance(0.02)) return send({ type: 'rename', name: world.pick(NAMES) });
    if (view.offer?.awaiting.includes(seat) && world.chance(0.7)) {
      const type = view.offer.kind === 'draw' && world.chance(0.7) ? 'decline' : 'accept';
      return send({ type, offer: view.offer.id });
    }
    if (view.status !== 'playing') {
      return send(world.chance(0.15) ? { type: 'leave' } : { type: 'offer', kind: 'rematch' });
    }
    if (world.chance(0.04)) return send({ type: world.pick(['resign', 'leave', 'call-off']) });
    if (world.chance(0.08)) {
      const kind = world.pick(['draw', 'takeback', 'takeback']);
      return send({ type: 'offer', kind, ply: view.match.ply });
    }
    const moves = view.seats[seat]?.out === false ? rules.moves(view.state, seat) : [];
    if (moves.length === 0) return;
    const move = moves.includes('roll') && world.chance(0.5) ? 'roll' : world.pick(moves);
    const attempt = { seat, move, ticket: view.seats[seat].ticket, isAcknowledged: false };
    log.attempts.push(attempt);
    return one.connection.move(seat, move).then((answer) => {
      attempt.isAcknowledged = !isRefused(answer);
    });
  }

  changeDevice();
  return one;
}

/** What a host may try at any moment. Most of it is refused. */
export function meddle({ world, service, host }) {
  const { seats, match } = service.room.view;
  const type = world.pick(['remove', 'remove', 'end', 'reopen']);
  service.room.request(host, { type, seat: world.below(seats.length), match: match?.number ?? 0 });
}

/** A player stays away until their seat can be given to another, or the others can go on. */
export async function abandon({ world, service, host }, people) {
  const [seat] = service.room.view.turn;
  const absent = people.find(({ connection }) => connection.standing().role.seats[0] === seat);
  if (!absent) return;
  absent.goAway();
  await world.run(LONG_ABSENCE_MS + 15_000);
  const match = service.room.view.match.number;
  if (world.chance(0.5)) service.room.request(host, { type: 'reopen', seat });
  else for (const { connection } of people) connection.send({ type: 'drop', seat, match });
  absent.changeDevice();
}
