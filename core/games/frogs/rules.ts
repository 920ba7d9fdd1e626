import type { Next, Played, Result, Rules, Seat } from '../../game.ts';
import { MAX_SEATS } from '../../limits.ts';
import type { Refused } from '../../refusal.ts';
import { levelAfter, levelOf } from './levels.ts';
import type { FrogsOptions } from './options.ts';
import { isInPlay, type Pond, pondAfter } from './pond.ts';
import { COUNTDOWN_MS, FINISHING_MS, raceResult } from './race.ts';
import { refuse } from './refusals.ts';
import { headingAt, isSolved, landing, movable, progress } from './row.ts';

/**
 * Going back is free, so a racer who leads could otherwise use up the match's moves and win on
 * scores. A full table cannot spend even half of them.
 */
export const MAX_RACE_MOVES = 3000;

/** The server's move for a racer who is away while others wait for the race to end. */
export const GIVE_UP = 'give-up';

const REVISION = 1;

export interface FrogsState {
  readonly level: string;
  readonly race: boolean;
  /**
   * A race from revision 1, which has a countdown and ranks everyone by time. An earlier one ends
   * at the first finish, or when one racer is left.
   */
  readonly ranked?: true;
  /** Unless the race is ranked, only of the seats still playing. */
  readonly ponds: readonly Pond[];
  /** By seat, every move made in a race, going back included. Absent before the first. */
  readonly spent?: Readonly<Record<Seat, number>>;
  /** How far into the match the timer started. Alone, a restart moves it. */
  readonly startedMs: number;
  /** What the timer showed when the puzzle was first solved. */
  readonly timeMs: number | null;
  readonly result: Result | null;
}

export function pondOf(state: FrogsState, seat: Seat): Pond | undefined {
  return state.ponds.find((pond) => pond.seat === seat);
}

/** Moves name stones from 1. */
export function moveFrom(place: number): string {
  return String(place + 1);
}

/** The time in which a pond was solved, if it was. */
export function timeOf(state: FrogsState, pond: Pond): number | null {
  return pond.timeMs ?? (isSolved(pond.row) ? state.timeMs : null);
}

function withPond(state: FrogsState, changed: Pond): FrogsState {
  const ponds = state.ponds.map((pond) => (pond.seat === changed.seat ? changed : pond));
  return { ...state, ponds, ...(state.ranked && { result: raceResult(ponds) }) };
}

function start({ level }: FrogsOptions, order: readonly Seat[], revision = REVISION): FrogsState {
  return {
    level,
    race: order.length > 1,
    ...(order.length > 1 && revision >= 1 && { ranked: true }),
    ponds: order.map((seat) => pondAfter(level, seat, [])),
    startedMs: 0,
    timeMs: null,
    result: null,
  };
}

function next({ result, ponds, timeMs }: FrogsState): Next {
  if (result) return { kind: 'over', result };
  const seats = ponds.filter(isInPlay).map(({ seat }) => seat);
  return { kind: 'move', seats, ...(timeMs !== null && { limitMs: FINISHING_MS }) };
}

function spentBy(state: FrogsState, seat: Seat): number {
  return state.spent?.[seat] ?? 0;
}

function moves(state: FrogsState, seat: Seat): string[] {
  const pond = pondOf(state, seat);
  if (!pond || !isInPlay(pond) || state.result) return [];
  if (spentBy(state, seat) >= MAX_RACE_MOVES) return [];
  return [...movable(pond.row).map(moveFrom), ...(pond.path.length > 0 ? ['undo'] : []), 'restart'];
}

/** Why the move cannot be made in this pond, or null if it can. */
function faultIn({ row, path }: Pond, move: string): Refused | null {
  if (move === 'restart') return null;
  if (move === 'undo') return path.length === 0 ? refuse('frogs-nothing-to-undo') : null;
  if (!/^\d+$/.test(move)) return refuse('frogs-unknown-move');
  const from = Number(move) - 1;
  if (from < 0 || from >= row.length) return refuse('frogs-no-such-stone');
  if (headingAt(row, from) === 0) return refuse('frogs-no-frog');
  return landing(row, from) === undefined ? refuse('frogs-blocked') : null;
}

function play(
  state: FrogsState,
  seat: Seat,
  typed: string,
  elapsedMs: number,
): Played<FrogsState> | Refused {
  const pond = pondOf(state, seat);
  if (state.result) return refuse('frogs-over');
  if (!pond || pond.gaveUp) return refuse('frogs-not-racing');
  if (pond.timeMs !== undefined) return refuse('frogs-over');
  if (spentBy(state, seat) >= MAX_RACE_MOVES) return refuse('frogs-out-of-moves');
  const move = typed.replace(/^0+(?=\d+$)/, '');
  return faultIn(pond, move) ?? { move, state: apply(state, seat, move, elapsedMs) };
}

function apply(before: FrogsState, seat: Seat, move: string, elapsedMs: number): FrogsState {
  if (move === GIVE_UP) return leave(before, seat);
  const { level, race } = before;
  const state = race
    ? { ...before, spent: { ...before.spent, [seat]: spentBy(before, seat) + 1 } }
    : before;
  const path = pondOf(state, seat)?.path ?? [];
  if (move === 'undo') return withPond(state, pondAfter(level, seat, path.slice(0, -1)));
  if (move === 'restart') {
    return {
      ...withPond(state, pondAfter(level, seat, [])),
      ...(!race && { startedMs: elapsedMs }),
    };
  }
  const pond = pondAfter(level, seat, [...path, Number(move) - 1]);
  if (!isSolved(pond.row)) return withPond(state, pond);
  const timeMs = elapsedMs - state.startedMs;
  return state.ranked
    ? withPond({ ...state, timeMs: state.timeMs ?? timeMs }, { ...pond, timeMs })
    : { ...withPond(state, pond), timeMs, result: { winners: [seat], reason: 'solved' } };
}

function score(state: FrogsState, seat: Seat): number {
  const pond = pondOf(state, seat);
  return pond ? progress(levelOf(state.level).row, pond.row) : 0;
}

function leave(state: FrogsState, seat: Seat): FrogsState {
  const leaver = pondOf(state, seat);
  if (state.result || !leaver || !isInPlay(leaver)) return state;
  if (state.ranked) return withPond(state, { ...leaver, gaveUp: true });
  const ponds = state.ponds.filter((pond) => pond.seat !== seat);
  if (ponds.length > 1) return { ...state, ponds };
  // The ponds stay as they are, so that a finished match shows how far each had come.
  const winners = ponds.map((pond) => pond.seat);
  return { ...state, result: { winners, reason: state.race ? 'last-player' : 'unsolved' } };
}

function awayMove({ ranked, ponds, timeMs }: FrogsState): string | null {
  const isHoldingUp = timeMs !== null || ponds.filter(isInPlay).length === 1;
  return ranked && isHoldingUp ? GIVE_UP : null;
}

export const frogsRules: Rules<FrogsOptions, FrogsState> = {
  revision: REVISION,
  seating: () => ({ min: 1, max: MAX_SEATS, usual: 1 }),
  botNames: () => [],
  start,
  next,
  moves,
  play,
  apply,
  countdownMs: ({ ranked }) => (ranked ? COUNTDOWN_MS : null),
  finishMs: (state, seat) => pondOf(state, seat)?.timeMs ?? null,
  nextOptions({ level }) {
    const next = levelAfter(level);
    return next ? { level: next.id } : null;
  },
  undoMove: 'undo',
  score,
  timeoutMove: () => null,
  awayMove,
  leave,
};
