// Time counts against a player only while the service could have taken their move.
import { OUTAGE_WAIT_MS } from './clock.ts';
import { apply, type Draft, withSecrets } from './draft.ts';
import { nextDeadline } from './due.ts';
import { type Gap, isSameUptime, NO_OUTAGES, UNNOTICED_GAP_MS, type Uptime } from './uptime.ts';
import type { View } from './view.ts';

/** Cloudflare's alarms may be a minute late. One that is later still could not ring or be stored. */
export const MAX_ALARM_DELAY_MS = 120_000;
/** A table that moves to another machine may find its clock a little behind. */
const CLOCK_SLACK_MS = 1000;
/** Shorter outages do not put off an unused table's end, or each restart would renew it. */
const LONG_OUTAGE_MS = 86_400_000;

/** What can be known of outages just now. */
export interface Evidence {
  readonly now: number;
  readonly uptime: Uptime;
  readonly gaps: readonly Gap[];
  /** When a write first failed, if none has gone through since. */
  readonly refusedAt: number | null;
}

interface Outage {
  /** How much of the time since the latest event is not to count. Negative if the clock was set back. */
  readonly ms: number;
  readonly endedAt: number;
}

/** Whether a clock has run for so long without an event that a gap could lie in that time. */
export function mayHaveMissedGap({ status, clock, at }: View, now: number): boolean {
  return status === 'playing' && Boolean(clock) && now - at > UNNOTICED_GAP_MS;
}

/** Takes any outage since the latest event off the table's clocks, and has them wait for their players. */
export function recover(draft: Draft, evidence: Evidence): Draft {
  const outage = outageOf(draft, evidence);
  if (!outage) return draft;
  const { view, secrets, game } = draft;
  const { ms, endedAt } = outage;
  const isPlaying = view.status === 'playing';
  const isTimed =
    isPlaying &&
    Boolean(view.clock || view.match?.showUpBy || view.limitAt || game.rules.countdownMs);
  const isExpiring = view.status === 'waiting' && ms > LONG_OUTAGE_MS;
  const isPaused = isTimed || isExpiring || view.at > evidence.now + CLOCK_SLACK_MS;
  if (!isPaused && !isPlaying) return draft;
  // Nobody could have been seen meanwhile, so nobody has been absent.
  const seenAt = secrets.seenAt.map(() => endedAt);
  const noted = withSecrets(draft, { uptime: evidence.uptime, seenAt });
  if (!isPaused) return noted;
  const until = endedAt + OUTAGE_WAIT_MS;
  return apply({ ...noted, now: evidence.now }, { type: 'paused', ms, until });
}

function outageOf(
  { view, secrets }: Draft,
  { now, uptime, gaps, refusedAt }: Evidence,
): Outage | null {
  const known = secrets.uptime ?? NO_OUTAGES;
  const reported =
    ofGaps(gaps, view.at) ??
    (isSameUptime(known, uptime) ? null : between(known, uptime, view.at, now));
  if (refusedAt !== null) {
    // The write that failed may be the one that was to make up for an earlier outage.
    const ms = now - Math.max(refusedAt, view.at) + Math.max(0, reported?.ms ?? 0);
    return { ms: Math.min(ms, now - view.at), endedAt: now };
  }
  if (reported) return reported;
  // With no word of when it began, the outage is taken to be all the time since the latest event.
  const deadline = nextDeadline(view);
  const isCostly = deadline?.kind === 'timeout' || deadline?.kind === 'no-show';
  const isOverdue = isCostly && now - deadline.at > MAX_ALARM_DELAY_MS;
  return isOverdue || view.at > now + CLOCK_SLACK_MS ? { ms: now - view.at, endedAt: now } : null;
}

function ofGaps(gaps: readonly Gap[], eventAt: number): Outage | null {
  const missed = gaps.filter(({ to }) => to > eventAt);
  const last = missed.at(-1);
  if (!last) return null;
  const ms = missed.reduce((sum, { from, to }) => sum + to - Math.max(from, eventAt), 0);
  return { ms, endedAt: last.to };
}

function between(known: Uptime, uptime: Uptime, eventAt: number, now: number): Outage {
  const downMs = known.log === uptime.log ? uptime.downMs - known.downMs : Infinity;
  // A deployment reaches a table some time after it is made.
  const endedAt = Math.min(downMs === 0 ? Math.max(uptime.upSince, eventAt) : uptime.upSince, now);
  return { ms: Math.min(downMs, endedAt - eventAt), endedAt };
}
