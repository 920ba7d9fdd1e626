import { onNewChain } from '../dice/state.ts';
import type { Rules } from '../game.ts';
import { runClock, stopClock } from './clock.ts';
import type { EventOf, TableEvent } from './events.ts';
import { countDown, ended, started } from './reducers/match.ts';
import { moved, tookBack } from './reducers/moves.ts';
import { accepted, declined, offered } from './reducers/offers.ts';
import { paused } from './reducers/paused.ts';
import { heard, renamed, retired, sat } from './reducers/seats.ts';
import { seriesOf } from './series.ts';
import { eachPlayer, type View, withPlayer } from './view.ts';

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
      return heard(view, event);
    case 'moved':
      return moved(rules, view, event);
    case 'retired':
      return retired(rules, view, event);
    case 'ended':
      return ended(rules, view, event);
    case 'offered':
      return offered(view, event);
    case 'accepted':
      return accepted(view, event);
    case 'declined':
      return declined(view, event);
    case 'tookBack':
      return tookBack(view, event);
    case 'paused':
      return paused(view, event);
    case 'restored':
      return { ...view, dice: view.dice && onNewChain(view.dice, event) };
  }
}

/** Derives whose turn it is, the scores and which clocks run from the game's state. */
function followGame(rules: Rules, view: View): View {
  const next = view.status === 'playing' ? rules.next(view.state) : null;
  const { seats: turn = [], limitMs } = next?.kind === 'move' ? next : {};
  const { opensAt = 0 } = view.match ?? {};
  const seats = eachPlayer(view, ({ clock, heard, waitUntil = 0, out, reopened, score }, seat) => {
    const isTimed =
      limitMs === undefined && opensAt !== null && heard && !reopened && turn.includes(seat);
    return {
      score: next && !out ? rules.score(view.state, seat) : score,
      clock:
        clock &&
        (isTimed
          ? runClock(clock, Math.max(view.at, opensAt, waitUntil))
          : stopClock(clock, view.at)),
    };
  });
  const limitAt = limitMs === undefined ? null : (view.limitAt ?? view.at + limitMs);
  return { ...view, seats, turn, limitAt };
}

function configured(view: View, event: EventOf<'configured'>): View {
  const { type: _type, firstTo, ...settings } = event;
  if (firstTo === undefined) return { ...view, ...settings };
  const { firstTo: _firstTo, series: _series, ...rest } = view;
  return { ...rest, ...settings, ...seriesOf(firstTo) };
}
