import { deepStrictEqual, equal, ok } from 'node:assert/strict';
import { CHAIN_LENGTH } from '../../core/dice/state.ts';
import { chainLink } from '../../core/dice/throw.ts';
import { loadTable } from '../../core/room/persistence.ts';
import { OUTAGE_WAIT_MS } from '../../core/table/clock.ts';
import { evolve } from '../../core/table/evolve.ts';

const asStored = (value) => JSON.parse(JSON.stringify(value));

/** Looks at a frame as it leaves the server: it shows only what is stored, and no secret. */
export function checkFrame({ service }, log, frame) {
  const { store, room } = service;
  if (frame.startsWith('[') && JSON.parse(frame).at(-1).seq > store.rows.at(-1).seq) {
    log.problems.push('An event was shown before it was stored');
  }
  if (frame.length < 32) return frame;
  const key = `${room.view.dice?.thrown} ${store.secrets}`;
  if (log.secretsKey !== key) {
    const { diceSecret, salt, invite, hostHash, seatHashes } = JSON.parse(store.secrets);
    const thrown = room.view.dice?.thrown;
    const nextLink =
      thrown !== undefined &&
      chainLink(diceSecret, Math.floor(thrown / CHAIN_LENGTH), (thrown % CHAIN_LENGTH) + 1);
    log.secrets = [
      diceSecret,
      salt,
      invite,
      hostHash,
      ...seatHashes,
      ...log.tokens,
      nextLink,
    ].filter(Boolean);
    log.secretsKey = key;
  }
  if (log.secrets.some((secret) => frame.includes(secret)))
    log.problems.push('A secret left the server');
  return frame;
}

/** Replays everything that was ever stored, and audits each step. */
export function checkHistory({ service, rules }, log) {
  deepStrictEqual(
    service.errors.filter(({ message }) => message !== 'The disk is full'),
    [],
  );
  const { opening, events } = service.store.history(0);
  const played = new Map();
  let view = opening;
  for (const event of events) {
    equal(event.seq, view.seq + 1, 'The stored events have a gap');
    const after = evolve(rules, view, event);
    if (event.type === 'moved' && !event.timedOut && !event.away && !view.seats[event.seat].bot) {
      played.set(keyOf({ ...event, ticket: view.seats[event.seat].ticket }), event);
    }
    checkClocks(view, event, after);
    checkCharge(view, event, after, upMsBefore(service, event));
    checkChips(view, event, after);
    view = after;
  }

  const attempted = new Set(log.attempts.map(keyOf));
  for (const key of played.keys())
    ok(attempted.has(key), `A move was played twice or unasked: ${key}`);
  for (const attempt of log.attempts.filter(({ isAcknowledged }) => isAcknowledged)) {
    ok(played.has(keyOf(attempt)), `An acknowledged move is missing: ${keyOf(attempt)}`);
  }

  const live = asStored(service.room.view);
  deepStrictEqual(asStored(view), live, 'Replay differs from the live table');
  deepStrictEqual(asStored(loadTable(service.store).view), live, 'Waking gives another table');
}

/** A ticket is good for one move, so it names that move. */
function keyOf({ seat, ticket, move }) {
  return `seat ${seat}, ticket ${ticket}, ${move}`;
}

const leftAt = (clock, at) => clock.remainingMs - Math.max(0, at - (clock.since ?? at));

/** For how long the service could truly have taken a move, between an event and the one before. */
function upMsBefore({ store, outages }, { seq }) {
  const trueAt = (wanted) => store.rows.find((row) => row.seq >= wanted).trueAt;
  const [start, end] = [trueAt(seq - 1), trueAt(seq)];
  const overlapMs = ({ from, to }) => Math.max(0, Math.min(to, end) - Math.max(from, start));
  return outages.reduce((upMs, outage) => upMs - overlapMs(outage), end - start);
}

/** Nobody is charged for an outage or a step of the clock, and neither stops a clock for long. */
function checkCharge(before, event, after, upMs) {
  const isPause = event.type === 'paused';
  before.seats.forEach((player, seat) => {
    if (!player?.clock) return;
    const is = isPause ? after.seats[seat].clock : player.clock;
    const chargedMs = leftAt(player.clock, before.at) - leftAt(is, event.at);
    ok(chargedMs <= Math.max(0, upMs), 'A clock was charged for an outage');
    ok(is.remainingMs <= player.clock.remainingMs, 'An outage added to a clock');
    ok((is.since ?? 0) <= event.at + OUTAGE_WAIT_MS, 'A clock is frozen');
  });
}

function checkClocks(before, event, after) {
  if (!before.clock || ['started', 'tookBack', 'paused'].includes(event.type)) return;
  const { perMoveMs, incrementMs } = before.clock;
  before.seats.forEach((player, seat) => {
    const [was, is] = [player?.clock, after.seats[seat]?.clock];
    if (!was || !is) return;
    const isMover =
      event.type === 'moved' && event.seat === seat && !event.away && was.since !== null;
    const lagMs = isMover ? (event.lagMs ?? 0) : 0;
    const leftMs = leftAt(was, event.at) + lagMs;
    ok(is.since === null || after.turn.includes(seat), 'A clock runs out of turn');
    ok(lagMs <= was.lagQuotaMs, 'More lag was refunded than allowed');
    if (isMover && event.timedOut) {
      ok(leftMs <= 0, 'A seat was timed out early');
      return;
    }
    ok(!isMover || leftMs > 0, 'A move was accepted too late');
    const allowed = isMover ? [leftMs, perMoveMs ?? leftMs + incrementMs] : [Math.max(0, leftMs)];
    ok(allowed.includes(Math.max(0, leftAt(is, event.at))), 'A clock does not add up');
  });
}

/** Only a throw, or walking away from a contract bet, changes what anyone owns. */
function checkChips(before, event, after) {
  if (before.options.mode !== 'casino' || event.type === 'started') return;
  after.seats.forEach((player, seat) => {
    if (!player) return;
    ok(Number.isInteger(player.score) && player.score >= 0, 'Chips are not a count');
    if (after.status !== 'playing' || event.dice) return;
    const owned = before.seats[seat]?.score ?? event.score ?? 1000;
    if (event.type === 'retired' && event.seat === seat) ok(player.score <= owned, 'Leaving paid');
    else equal(player.score, owned, 'Chips changed without a throw');
  });
}

export function checkAgreement({ service }, everyone) {
  const truth = asStored(service.room.view);
  for (const { connection } of everyone) {
    const { view, live, pending } = connection.standing();
    ok(live && !pending, 'A client is stuck');
    deepStrictEqual(asStored(view), truth, 'A client disagrees with the server');
    ok(Math.abs(connection.serverNow() - service.now()) < 3000, "A client's timers are wrong");
  }
}

/** An honest server raises no alarm, and no doubt about a roll among devices that share nonces. */
export function checkNoAlarm({ diceChecks }) {
  for (const { reports, sharesNonces } of diceChecks) {
    const alarm = reports.find(({ fault, doubt }) => fault || (sharesNonces && doubt === 'roll'));
    if (alarm) throw new Error(`A client's check of the dice failed: ${JSON.stringify(alarm)}`);
  }
}
