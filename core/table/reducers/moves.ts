import { afterThrow } from '../../dice/state.ts';
import type { Rules } from '../../game.ts';
import { RECENT_MOVES } from '../../limits.ts';
import { withUpdate } from '../../participants.ts';
import { replayMove } from '../../records/replay-move.ts';
import { punchClock } from '../clock.ts';
import type { EventOf } from '../events.ts';
import { eachPlayer, matchOf, timedFrom, type View, withMatch } from '../view.ts';
import { turnedDown } from './offers.ts';

export function moved(rules: Rules, view: View, event: EventOf<'moved'>): View {
  const { seat, move, dice, proof, timedOut, away, seq, at } = event;
  const match = matchOf(view);
  const state = replayMove(rules, view.state, {
    seat,
    move,
    dice,
    elapsedMs: at - timedFrom(match),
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

export function tookBack(view: View, { ply, state, clocks, seq }: EventOf<'tookBack'>): View {
  const match = matchOf(view);
  return {
    ...view,
    state,
    offer: null,
    match: { ...match, ply, recent: match.recent.slice(0, ply - match.ply) },
    seats: eachPlayer(view, (_, seat) => ({ ticket: seq, clock: clocks[seat] ?? null })),
  };
}
