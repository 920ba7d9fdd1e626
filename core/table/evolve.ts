import { afterThrow, withNonce } from '../dice/state.ts';
import type { Rules, Seat } from '../game.ts';
import { type Participant, withArrival, withDeparture, withUpdate } from '../participants.ts';
import { replayMove } from '../records/replay.ts';
import { scoreOf, winnerOf } from '../results.ts';
import { newClock, punchClock, runClock, stopClock } from './clock.ts';
import type { EventOf, TableEvent } from './events.ts';
import { seriesOf, withSeriesWin } from './series.ts';
import { type Match, type Player, seatsWhere, type View } from './view.ts';

/** Enough for a move list to open on; more would make every late join dearer. */
const RECENT_MOVES = 12;
/** Before an offer that was turned down can be made again. */
export const OFFER_PAUSE_MS = 20_000;

/** Folds one event into a view. The server and every client run this same function. */
export function evolve(rules: Rules, view: View, event: TableEvent): View {
  const changed = { ...change(rules, view, event), seq: event.seq, at: event.at };
  return followGame(rules, countDown(rules, changed));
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
    case 'renamed':
      return renamed(view, event);
    case 'reopened':
      return withPlayer(view, event.seat, { reopened: true, ticket: event.seq });
    case 'configured':
      return configured(view, event);
    case 'started':
      return started(rules, view, event);
    case 'heard':
      return withPlayer(view, event.seat, { heard: true, activeAt: event.at });
    case 'moved':
      return moved(rules, view, event);
    case 'retired':
      return retired(rules, view, event);
    case 'ended':
      return ended(rules, view, event);
    case 'offered': {
      const { seq: id, kind, seat: by, next } = event;
      return {
        ...view,
        offer: { id, kind, ...(next && { next }), by, awaiting: voters(view, by) },
      };
    }
    case 'accepted': {
      const awaiting = view.offer?.awaiting.filter((seat) => seat !== event.seat) ?? [];
      return { ...view, offer: view.offer && { ...view.offer, awaiting } };
    }
    case 'declined':
      return event.seat === view.offer?.by ? { ...view, offer: null } : turnedDown(view, event.at);
    case 'tookBack':
      return tookBack(view, event);
    case 'paused':
      return paused(view, event.ms);
  }
}

/** A match that waits for its players starts its countdown once the last is there. */
function countDown(rules: Rules, view: View): View {
  if (view.match?.opensAt !== null || view.status !== 'playing') return view;
  if (seatsWhere(view, ({ heard, out }) => !heard && !out).length > 0) return view;
  const opensAt = view.at + (rules.countdownMs?.(view.state) ?? 0);
  return withMatch(view, { opensAt, startedAt: opensAt });
}

/** Derives whose turn it is, the scores and which clocks run from the game's state. */
function followGame(rules: Rules, view: View): View {
  const next = view.status === 'playing' ? rules.next(view.state) : null;
  const { seats: turn = [], limitMs } = next?.kind === 'move' ? next : {};
  const { opensAt = 0 } = view.match ?? {};
  const seats = eachPlayer(view, ({ clock, heard, out, reopened, score }, seat) => {
    const isTimed =
      limitMs === undefined && opensAt !== null && heard && !reopened && turn.includes(seat);
    return {
      score: next && !out ? rules.score(view.state, seat) : score,
      clock:
        clock &&
        (isTimed ? runClock(clock, Math.max(view.at, opensAt)) : stopClock(clock, view.at)),
    };
  });
  const limitAt = limitMs === undefined ? null : (view.limitAt ?? view.at + limitMs);
  return { ...view, seats, turn, limitAt };
}

function configured(view: View, { listed, analysis, firstTo }: EventOf<'configured'>): View {
  if (firstTo === undefined) return { ...view, listed, analysis };
  const { firstTo: _firstTo, series: _series, ...rest } = view;
  return { ...rest, listed, analysis, ...seriesOf(firstTo) };
}

function sat(rules: Rules, view: View, event: EventOf<'sat'>): View {
  const { seat, person, name, wins = 0, bot, remote, nonce, seq, at } = event;
  const isPlaying = view.status === 'playing';
  const predecessor = view.seats[seat];
  const newTime = view.clock && !bot ? newClock(view.clock) : null;
  const player: Player = {
    person,
    name,
    ticket: seq,
    score: predecessor?.score ?? 0,
    wins,
    heard: true,
    out: view.status === 'finished',
    strikes: 0,
    activeAt: at,
    clock: predecessor ? predecessor.clock : newTime,
    ...(bot !== undefined && { bot }),
    ...(remote && { remote }),
  };
  const seated = {
    ...view,
    seats: view.seats.with(seat, player),
    offer: null,
    dice: view.dice && nonce !== undefined ? withNonce(view.dice, nonce, isPlaying) : view.dice,
  };
  if (!isPlaying) return seated;
  const { names, players } = matchOf(view);
  return withMatch(
    { ...seated, state: predecessor ? view.state : rules.join?.(view.state, seat, event.score) },
    { names: names.with(seat, name), players: withArrival(players, participant(player, seat)) },
  );
}

function participant({ person, name, bot }: Player, seat: Seat): Participant {
  return { person, name, seat, ...(bot !== undefined && { bot }) };
}

function renamed(view: View, { seat, name }: EventOf<'renamed'>): View {
  const changed = withPlayer(view, seat, { name });
  if (view.status !== 'playing' || view.seats[seat]?.out) return changed;
  const { names, players } = matchOf(view);
  return withMatch(changed, {
    names: names.with(seat, name),
    players: withUpdate(players, seat, () => ({ name })),
  });
}

function started(rules: Rules, view: View, event: EventOf<'started'>): View {
  const { order, revision = 0, options = view.options, seq, at } = event;
  const state = rules.start(options, order, revision);
  return {
    ...view,
    ...(view.series?.winner && seriesOf(view.firstTo)),
    options,
    status: 'playing',
    match: {
      number: (view.match?.number ?? 0) + 1,
      seq,
      startedAt: at,
      ...(rules.countdownMs?.(state) && { opensAt: null }),
      endedAt: null,
      players: order.flatMap((seat) =>
        view.seats[seat] ? participant(view.seats[seat], seat) : [],
      ),
      names: view.seats.map((player) => player?.name ?? null),
      ply: 0,
      recent: [],
    },
    result: null,
    state,
    offer: null,
    seats: view.seats.map((player) => {
      if (!player) return null;
      const { offerAfter: _, ...lasting } = player;
      const isBot = player.bot !== undefined;
      const clock = view.clock && !isBot ? newClock(view.clock) : null;
      return { ...lasting, ticket: seq, heard: isBot, out: false, strikes: 0, clock };
    }),
  };
}

function moved(rules: Rules, view: View, event: EventOf<'moved'>): View {
  const { seat, move, dice, proof, timedOut, away, seq, at } = event;
  const match = matchOf(view);
  const state = replayMove(rules, view.state, {
    seat,
    move,
    dice,
    elapsedMs: at - match.startedAt,
  });
  const next = rules.next(state);
  const isStillOn = next.kind === 'move' && next.seats.includes(seat);
  const turnPassed = !isStillOn || next.limitMs !== undefined;
  const throwsNothing = view.dice !== null && !dice;
  const punch = {
    at,
    lagMs: event.lagMs ?? 0,
    turnPassed,
    isAside: throwsNothing && !turnPassed,
    timedOut: timedOut === true,
  };
  const seats = eachPlayer(view, ({ clock, strikes }, other) => {
    if (other !== seat) return dice ? { ticket: seq } : {};
    if (away) return { ticket: seq };
    const wasTimed = clock !== null && clock.since !== null;
    return {
      ticket: seq,
      clock: wasTimed && view.clock ? punchClock(clock, view.clock, punch) : clock,
      ...(timedOut
        ? { strikes: strikes + Number(wasTimed) }
        : { strikes: 0, heard: true, activeAt: at }),
    };
  });
  const person = view.seats[seat]?.person ?? '';
  const shown = {
    seat,
    person,
    move,
    ...(dice && { dice }),
    ...(timedOut && { timedOut }),
    ...(away && { away }),
  };
  const isFree = throwsNothing && isStillOn === view.turn.includes(seat);
  const after = withMatch(
    { ...view, state, seats, dice: view.dice && proof ? afterThrow(view.dice, proof) : view.dice },
    {
      ply: match.ply + 1,
      recent: [...match.recent, shown].slice(-RECENT_MOVES),
      players: isFree
        ? withUpdate(match.players, seat, ({ freeMoves = 0 }) => ({ freeMoves: freeMoves + 1 }))
        : match.players,
    },
  );
  // Playing on turns an offer down, but one may offer or accept a draw and then move.
  if (view.offer?.awaiting.includes(seat)) return turnedDown(after, at);
  return view.offer?.kind === 'draw' ? after : { ...after, offer: null };
}

function turnedDown(view: View, at: number): View {
  if (!view.offer) return view;
  const { by, kind } = view.offer;
  const offerAfter = { ...view.seats[by]?.offerAfter, [kind]: at + OFFER_PAUSE_MS };
  return withPlayer({ ...view, offer: null }, by, { offerAfter });
}

function retired(rules: Rules, view: View, { seat, exit }: EventOf<'retired'>): View {
  const state = rules.leave(view.state, seat, exit === 'removed');
  const score = rules.score(state, seat);
  const players = withDeparture(matchOf(view).players, seat, { score, exit });
  return withMatch(withPlayer({ ...view, state, offer: null }, seat, { out: true, score }), {
    players,
  });
}

function ended(rules: Rules, view: View, { result, at }: EventOf<'ended'>): View {
  const position = {
    rules,
    options: view.options,
    state: view.state,
    players: matchOf(view).players,
  };
  const players = position.players.map((player) => ({
    ...player,
    score: scoreOf(position, player),
  }));
  const winner = winnerOf(result);
  const seats = eachPlayer(view, ({ wins, person }) => ({
    wins: wins + Number(person === winner),
  }));
  const finished: View = { ...view, status: 'finished', result, offer: null, seats };
  return withSeriesWin(withMatch(finished, { endedAt: at, players }), winner);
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

function withMatch(view: View, update: Partial<Match>): View {
  return { ...view, match: { ...matchOf(view), ...update } };
}
