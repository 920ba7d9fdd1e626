import { withNonce } from '../../dice/state.ts';
import type { Rules, Seat } from '../../game.ts';
import { type Participant, withArrival, withDeparture, withUpdate } from '../../participants.ts';
import { newClock, stopClock } from '../clock.ts';
import type { EventOf } from '../events.ts';
import { matchOf, type Player, type View, withMatch, withPlayer } from '../view.ts';

export function sat(rules: Rules, view: View, event: EventOf<'sat'>): View {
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

export function participant({ person, name, bot }: Player, seat: Seat): Participant {
  return { person, name, seat, ...(bot !== undefined && { bot }) };
}

export function heard(view: View, { seat, at }: EventOf<'heard'>): View {
  const player = view.seats[seat];
  if (!player) return view;
  const { waitUntil: _, clock, ...rest } = player;
  // Stopped, a clock that was waiting starts again from now.
  const there = { ...rest, heard: true, activeAt: at, clock: clock && stopClock(clock, at) };
  return { ...view, seats: view.seats.with(seat, there) };
}

export function renamed(view: View, { seat, name }: EventOf<'renamed'>): View {
  const changed = withPlayer(view, seat, { name });
  if (view.status !== 'playing' || view.seats[seat]?.out) return changed;
  const { names, players } = matchOf(view);
  return withMatch(changed, {
    names: names.with(seat, name),
    players: withUpdate(players, seat, () => ({ name })),
  });
}

export function retired(rules: Rules, view: View, { seat, exit }: EventOf<'retired'>): View {
  const state = rules.leave(view.state, seat, exit === 'removed');
  const score = rules.score(state, seat);
  const players = withDeparture(matchOf(view).players, seat, { score, exit });
  return withMatch(withPlayer({ ...view, state, offer: null }, seat, { out: true, score }), {
    players,
  });
}
