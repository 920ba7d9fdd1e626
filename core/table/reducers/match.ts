import type { Rules } from '../../game.ts';
import { scoreOf, winnerOf } from '../../results.ts';
import { newClock } from '../clock.ts';
import type { EventOf } from '../events.ts';
import { hasSamePlayers, seriesOf, withSeriesWin } from '../series.ts';
import { eachPlayer, matchOf, seatsWhere, type View, withMatch } from '../view.ts';
import { participant } from './seats.ts';

export function started(rules: Rules, view: View, event: EventOf<'started'>): View {
  const { order, revision = 0, options = view.options, seq, at } = event;
  const state = rules.start(options, order, revision);
  // Wins over other opponents must not decide a series. At a drop-in table they are always changing.
  const goesOn = !view.series?.winner && (rules.seating(options).dropIn || hasSamePlayers(view));
  return {
    ...view,
    ...(!goesOn && seriesOf(view.firstTo)),
    options,
    status: 'playing',
    match: {
      number: (view.match?.number ?? 0) + 1,
      seq,
      startedAt: at,
      ...(rules.countdownMs?.(state) && { opensAt: null }),
      ...event.terms,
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
      const { offerAfter: _offerAfter, waitUntil: _waitUntil, ...lasting } = player;
      const isBot = player.bot !== undefined;
      const clock = view.clock && !isBot ? newClock(view.clock) : null;
      return { ...lasting, ticket: seq, heard: isBot, out: false, strikes: 0, clock };
    }),
  };
}

/** A match that waits for its players starts its countdown once the last is there. */
export function countDown(rules: Rules, view: View): View {
  if (view.match?.opensAt !== null || view.status !== 'playing') return view;
  if (seatsWhere(view, ({ heard, out }) => !heard && !out).length > 0) return view;
  const opensAt = view.at + (rules.countdownMs?.(view.state) ?? 0);
  return withMatch(view, { opensAt, startedAt: opensAt });
}

export function ended(rules: Rules, view: View, { result, at }: EventOf<'ended'>): View {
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
