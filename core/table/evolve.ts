import { afterThrow, withNonce } from '../dice/state.ts';
import type { Rules, Seat } from '../game.ts';
import { isRefused } from '../refusal.ts';
import { newClock, punchClock, runClock, stopClock } from './clock.ts';
import type { EventOf, TableEvent } from './events.ts';
import { type Match, type Player, seatsWhere, type View } from './view.ts';

/** Enough for a move list to open on; more would make every late join dearer. */
const RECENT_MOVES = 12;

/** Folds one event into a view. The server and every client run this same function. */
export function evolve(rules: Rules, view: View, event: TableEvent): View {
  const changed = { ...change(rules, view, event), seq: event.seq, at: event.at };
  return followGame(rules, changed);
}

/** Folds the events that a view has not seen yet. Returns null if one is missing. */
export function evolveThrough(
  rules: Rules,
  from: View,
  events: readonly TableEvent[],
  onEvent?: (event: TableEvent, before: View, after: View) => void,
): View | null {
  let view = from;
  for (const event of events) {
    if (event.seq <= view.seq) continue;
    if (event.seq > view.seq + 1) return null;
    const before = view;
    view = evolve(rules, before, event);
    onEvent?.(event, before, view);
  }
  return view;
}

function change(rules: Rules, view: View, event: TableEvent): View {
  switch (event.type) {
    case 'sat':
      return sat(rules, view, event);
    case 'left':
      return { ...view, seats: view.seats.with(event.seat, null), offer: null };
    case 'reopened':
      return withPlayer(view, event.seat, { reopened: true, ticket: event.seq });
    case 'configured':
      return { ...view, listed: event.listed, analysis: event.analysis };
    case 'started':
      return started(rules, view, event);
    case 'heard':
      return withPlayer(view, event.seat, { heard: true, activeAt: event.at });
    case 'moved':
      return moved(rules, view, event);
    case 'retired': {
      const state = rules.leave(view.state, event.seat);
      const score = rules.score(state, event.seat);
      return withPlayer({ ...view, state, offer: null }, event.seat, { out: true, score });
    }
    case 'ended':
      return ended(view, event);
    case 'offered': {
      const { seq: id, kind, seat: by } = event;
      return { ...view, offer: { id, kind, by, awaiting: voters(view, by) } };
    }
    case 'accepted': {
      const awaiting = view.offer?.awaiting.filter((seat) => seat !== event.seat) ?? [];
      return { ...view, offer: view.offer && { ...view.offer, awaiting } };
    }
    case 'declined':
      return { ...view, offer: null };
    case 'tookBack':
      return tookBack(view, event);
    case 'paused':
      return paused(view, event.ms);
  }
}

/** Derives whose turn it is, the scores and which clocks run from the game's state. */
function followGame(rules: Rules, view: View): View {
  const next = view.status === 'playing' ? rules.next(view.state) : null;
  const { seats: turn = [], limitMs } = next?.kind === 'move' ? next : {};
  const seats = eachPlayer(view, ({ clock, heard, out, reopened, score }, seat) => {
    const isTimed = limitMs === undefined && heard && !reopened && turn.includes(seat);
    return {
      score: next && !out ? rules.score(view.state, seat) : score,
      clock: clock && (isTimed ? runClock : stopClock)(clock, view.at),
    };
  });
  const limitAt = limitMs === undefined ? null : (view.limitAt ?? view.at + limitMs);
  return { ...view, seats, turn, limitAt };
}

function sat(rules: Rules, view: View, event: EventOf<'sat'>): View {
  const { seat, name, bot, remote, nonce, seq, at } = event;
  const isPlaying = view.status === 'playing';
  const predecessor = view.seats[seat];
  const { reopened: _, ...inherited } = predecessor ?? {
    score: 0,
    wins: 0,
    out: view.status === 'finished',
    clock: view.clock && !bot ? newClock(view.clock) : null,
    reopened: undefined,
  };
  const player: Player = {
    ...inherited,
    name,
    ticket: seq,
    heard: true,
    strikes: 0,
    activeAt: at,
    ...(bot !== undefined && { bot }),
    ...(remote && { remote }),
  };
  return {
    ...view,
    seats: view.seats.with(seat, player),
    offer: null,
    match:
      isPlaying && view.match
        ? { ...view.match, names: view.match.names.with(seat, name) }
        : view.match,
    state: isPlaying && !predecessor ? rules.join?.(view.state, seat, event.score) : view.state,
    dice: view.dice && nonce !== undefined ? withNonce(view.dice, nonce, isPlaying) : view.dice,
  };
}

function started(rules: Rules, view: View, event: EventOf<'started'>): View {
  const { order, revision = 0, seq, at } = event;
  return {
    ...view,
    status: 'playing',
    match: {
      number: (view.match?.number ?? 0) + 1,
      seq,
      startedAt: at,
      endedAt: null,
      names: view.seats.map((player) => player?.name ?? null),
      ply: 0,
      recent: [],
    },
    result: null,
    state: rules.start(view.options, order, revision),
    offer: null,
    seats: eachPlayer(view, ({ bot }) => ({
      ticket: seq,
      heard: bot !== undefined,
      out: false,
      strikes: 0,
      clock: view.clock && bot === undefined ? newClock(view.clock) : null,
    })),
  };
}

function moved(rules: Rules, view: View, event: EventOf<'moved'>): View {
  const { seat, move, dice, proof, timedOut, seq, at } = event;
  const match = matchOf(view);
  const played = rules.play(view.state, seat, move, at - match.startedAt);
  if (isRefused(played)) throw new Error(`Event ${seq} is illegal: ${played.error.code}`);
  const state = dice ? rules.land?.(played.state, dice) : played.state;
  const next = rules.next(state);
  const turnPassed =
    next.kind !== 'move' || next.limitMs !== undefined || !next.seats.includes(seat);
  const punch = {
    at,
    lagMs: event.lagMs ?? 0,
    turnPassed,
    isAside: view.dice !== null && !dice && !turnPassed,
    timedOut: timedOut === true,
  };
  const seats = eachPlayer(view, ({ clock, strikes }, other) => {
    if (other !== seat) return dice ? { ticket: seq } : {};
    const wasTimed = clock !== null && clock.since !== null;
    return {
      ticket: seq,
      clock: wasTimed && view.clock ? punchClock(clock, view.clock, punch) : clock,
      ...(timedOut
        ? { strikes: strikes + Number(wasTimed) }
        : { strikes: 0, heard: true, activeAt: at }),
    };
  });
  const shown = { seat, move, ...(dice && { dice }), ...(timedOut && { timedOut }) };
  return {
    ...view,
    state,
    seats,
    match: { ...match, ply: match.ply + 1, recent: [...match.recent, shown].slice(-RECENT_MOVES) },
    // Playing on turns an offer down, but one may offer or accept a draw and then move.
    offer: view.offer?.kind === 'draw' && !view.offer.awaiting.includes(seat) ? view.offer : null,
    dice: view.dice && proof ? afterThrow(view.dice, proof) : view.dice,
  };
}

function ended(view: View, { result, at }: EventOf<'ended'>): View {
  return {
    ...view,
    status: 'finished',
    result,
    offer: null,
    match: { ...matchOf(view), endedAt: at },
    seats: eachPlayer(view, ({ wins }, seat) => ({
      wins: wins + Number(result.winners.includes(seat)),
    })),
  };
}

function tookBack(view: View, { ply, state, clocks, seq }: EventOf<'tookBack'>): View {
  const match = matchOf(view);
  return {
    ...view,
    state,
    offer: null,
    match: { ...match, ply, recent: match.recent.slice(0, ply - match.ply) },
    seats: eachPlayer(view, (_, seat) => ({ ticket: seq, clock: clocks[seat] ?? null })),
  };
}

function paused(view: View, ms: number): View {
  return {
    ...view,
    limitAt: view.limitAt === null ? null : view.limitAt + ms,
    seats: eachPlayer(view, ({ clock }) =>
      clock && clock.since !== null ? { clock: { ...clock, since: clock.since + ms } } : {},
    ),
  };
}

/** The people whose consent an offer needs. Between matches that includes those who were out. */
export function voters(view: View, by: Seat): Seat[] {
  return seatsWhere(
    view,
    ({ bot, out }, seat) => seat !== by && bot === undefined && (view.status !== 'playing' || !out),
  );
}

export function matchOf(view: View): Match {
  if (!view.match) throw new Error('No match has started');
  return view.match;
}

function eachPlayer(
  view: View,
  update: (player: Player, seat: Seat) => Partial<Player>,
): View['seats'] {
  return view.seats.map((player, seat) => player && { ...player, ...update(player, seat) });
}

function withPlayer(view: View, seat: Seat, update: Partial<Player>): View {
  return { ...view, seats: eachPlayer(view, (_, other) => (other === seat ? update : {})) };
}
