import { OUTAGE_WAIT_MS, timeLeftMs } from '../clock.ts';
import type { EventOf } from '../events.ts';
import type { Match, Player, View } from '../view.ts';

type Pause = EventOf<'paused'>;

/** The view after an outage. */
export function paused(view: View, pause: Pause): View {
  const { ms, until = 0 } = pause;
  const { status, match, limitAt, seats } = view;
  const isPlaying = status === 'playing';
  return {
    ...view,
    match: match && isPlaying ? awaitedLonger(movedOn(match, startShiftMs(pause)), pause) : match,
    limitAt: limitAt === null ? null : Math.max(limitAt + ms, until),
    seats: seats.map((player) => {
      const shifted = player && withTimesMovedOn(player, pause);
      return shifted && isPlaying && until > 0 ? waiting(shifted, until) : shifted;
    }),
  };
}

/** How far a pause moves what the match is timed from. */
export function startShiftMs({ ms, until }: Pause): number {
  return until === undefined ? 0 : ms;
}

function movedOn(match: Match, ms: number): Match {
  const { pausedMs = 0, opensAt } = match;
  if (opensAt === null || ms === 0) return match;
  return { ...match, pausedMs: pausedMs + ms, ...(opensAt && { opensAt: opensAt + ms }) };
}

function awaitedLonger(match: Match, { ms, until = 0 }: Pause): Match {
  return match.showUpBy ? { ...match, showUpBy: Math.max(match.showUpBy + ms, until) } : match;
}

function withTimesMovedOn(player: Player, { ms, at: now }: Pause): Player {
  const { activeAt, clock, offerAfter } = player;
  const offers = Object.entries(offerAfter ?? {}).map(([kind, at]) => [kind, at + ms]);
  return {
    ...player,
    activeAt: Math.min(activeAt, now),
    clock: clock && clock.since !== null ? { ...clock, since: clock.since + ms } : clock,
    ...(offerAfter && { offerAfter: Object.fromEntries(offers) }),
  };
}

/** A clock that is stopped waits too, since its turn may come before its player is back. */
function waiting(player: Player, until: number): Player {
  const { clock } = player;
  if (!clock) return player;
  const remainingMs = timeLeftMs(clock, until - OUTAGE_WAIT_MS);
  const since = clock.since === null ? null : until;
  return { ...player, waitUntil: until, clock: { ...clock, remainingMs, since } };
}
