export type TimeControl =
  { readonly initialMs: number; readonly incrementMs: number } | { readonly perMoveMs: number };

export interface Clock {
  /** The time left as of `since`. */
  readonly remainingMs: number;
  /** How much network lag can still be refunded. */
  readonly lagQuotaMs: number;
  /** When the clock began to run or will begin to, or null while it is stopped. */
  readonly since: number | null;
}

/** After an outage, the longest that a clock waits for its player to be back. */
export const OUTAGE_WAIT_MS = 30_000;
/** What a seat gets to go on with after the server has moved for it. */
const SECOND_WIND_MS = 10_000;
/** The longest that the server waits past zero for a move that may be on its way. */
const MAX_GRACE_MS = 1000;

export function fullTimeMs(control: TimeControl): number {
  return 'perMoveMs' in control ? control.perMoveMs : control.initialMs;
}

/** The server cannot check a claim of lag, so what a turn earns is small beside the clock. */
function lagGainMs(control: TimeControl): number {
  // A clock that is reset by each move cannot save refunds up, and can be given more.
  const shareMs =
    'perMoveMs' in control
      ? control.perMoveMs / 50
      : control.initialMs / 1000 + control.incrementMs / 25;
  return Math.max(50, Math.min(1000, Math.floor(shareMs)));
}

export function newClock(control: TimeControl): Clock {
  return { remainingMs: fullTimeMs(control), lagQuotaMs: 3 * lagGainMs(control), since: null };
}

export function timeLeftMs(clock: Clock, now: number): number {
  return Math.max(0, clock.remainingMs - Math.max(0, now - (clock.since ?? now)));
}

export function runClock(clock: Clock, now: number): Clock {
  return clock.since === null ? { ...clock, since: now } : clock;
}

export function stopClock(clock: Clock, now: number): Clock {
  if (clock.since === null) return clock;
  return { ...clock, remainingMs: timeLeftMs(clock, now), since: null };
}

/** When the server gives up on a move, or null while the clock is stopped. */
export function flagsAt(clock: Clock): number | null {
  if (clock.since === null) return null;
  return clock.since + clock.remainingMs + Math.min(clock.lagQuotaMs, MAX_GRACE_MS);
}

/** The part of a move's time that its sender did not spend thinking, as far as the quota goes. */
export function refundableLagMs(clock: Clock, now: number, thinkMs: number | undefined): number {
  if (clock.since === null || thinkMs === undefined) return 0;
  return Math.max(0, Math.min(now - clock.since - thinkMs, clock.lagQuotaMs));
}

export interface Punch {
  readonly at: number;
  readonly lagMs: number;
  readonly turnPassed: boolean;
  /** A move at a dice table that throws nothing and keeps the turn, such as a bet. */
  readonly isAside: boolean;
  readonly timedOut: boolean;
}

/** Stops the clock of a seat that has moved and credits it with what the move earned. */
export function punchClock(clock: Clock, control: TimeControl, punch: Punch): Clock {
  const gainMs = lagGainMs(control);
  // Refilled only when the turn passes, or a run of rolls would farm refunds.
  const quotaMs = clock.lagQuotaMs - punch.lagMs + (punch.turnPassed ? gainMs : 0);
  return {
    remainingMs: remainingAfterMs(timeLeftMs(clock, punch.at - punch.lagMs), control, punch),
    lagQuotaMs: Math.max(0, Math.min(quotaMs, 7 * gainMs)),
    since: null,
  };
}

function remainingAfterMs(leftMs: number, control: TimeControl, punch: Punch): number {
  // Asides can be repeated for free, so earning time with them would stall the table.
  if (punch.isAside) return leftMs;
  if ('perMoveMs' in control) return control.perMoveMs;
  if (!punch.timedOut) return leftMs + control.incrementMs;
  return Math.max(control.incrementMs, Math.min(control.initialMs, SECOND_WIND_MS));
}
