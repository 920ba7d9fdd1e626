import type { Next, Played, Result, Rules, Seat } from '../../game.ts';
import { MAX_SEATS } from '../../limits.ts';
import type { Refused } from '../../refusal.ts';
import { LEVELS, levelOf } from './levels.ts';
import type { FrogsOptions } from './options.ts';
import { refuse } from './refusals.ts';
import { headingAt, hop, isSolved, landing, movable, progress, type Row } from './row.ts';

/**
 * Going back is free, so a racer who leads could otherwise use up the match's moves and win on
 * scores. A full table cannot spend even half of them.
 */
export const MAX_RACE_MOVES = 3000;

const REVISION = 1;
export const COUNTDOWN_MS = 3000;

/** One seat's own copy of the level. */
export interface Pond {
  readonly seat: Seat;
  readonly row: Row;
  /** The place that each move so far was made from. Frogs never turn back, so it stays short. */
  readonly path: readonly number[];
}

export interface FrogsState {
  readonly level: string;
  readonly race: boolean;
  /** A race waits for its racers, from revision 1. */
  readonly countdown?: true;
  /** Of the seats still playing. */
  readonly ponds: readonly Pond[];
  /** By seat, every move made in a race, going back included. Absent before the first. */
  readonly spent?: Readonly<Record<Seat, number>>;
  /** How far into the match the timer started. Alone, a restart moves it. */
  readonly startedMs: number;
  /** What the timer showed when the puzzle was solved. */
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

function pondAfter(level: string, seat: Seat, path: readonly number[]): Pond {
  return { seat, row: path.reduce(hop, levelOf(level).row), path };
}

function withPond(state: FrogsState, changed: Pond): FrogsState {
  return {
    ...state,
    ponds: state.ponds.map((pond) => (pond.seat === changed.seat ? changed : pond)),
  };
}

function start({ level }: FrogsOptions, order: readonly Seat[], revision = REVISION): FrogsState {
  return {
    level,
    race: order.length > 1,
    ...(order.length > 1 && revision >= 1 && { countdown: true }),
    ponds: order.map((seat) => pondAfter(level, seat, [])),
    startedMs: 0,
    timeMs: null,
    result: null,
  };
}

function next({ result, ponds }: FrogsState): Next {
  if (result) return { kind: 'over', result };
  return { kind: 'move', seats: ponds.map(({ seat }) => seat) };
}

function spentBy(state: FrogsState, seat: Seat): number {
  return state.spent?.[seat] ?? 0;
}

function moves(state: FrogsState, seat: Seat): string[] {
  const pond = pondOf(state, seat);
  if (!pond || state.result || spentBy(state, seat) >= MAX_RACE_MOVES) return [];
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
  if (!pond) return refuse('frogs-not-racing');
  if (spentBy(state, seat) >= MAX_RACE_MOVES) return refuse('frogs-out-of-moves');
  const move = typed.replace(/^0+(?=\d+$)/, '');
  return faultIn(pond, move) ?? { move, state: apply(state, seat, move, elapsedMs) };
}

function apply(before: FrogsState, seat: Seat, move: string, elapsedMs: number): FrogsState {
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
  const finish = isSolved(pond.row) && {
    timeMs: elapsedMs - state.startedMs,
    result: { winners: [seat], reason: 'solved' },
  };
  return { ...withPond(state, pond), ...finish };
}

function score(state: FrogsState, seat: Seat): number {
  const pond = pondOf(state, seat);
  return pond ? progress(levelOf(state.level).row, pond.row) : 0;
}

function leave(state: FrogsState, seat: Seat): FrogsState {
  if (state.result || !pondOf(state, seat)) return state;
  const ponds = state.ponds.filter((pond) => pond.seat !== seat);
  if (ponds.length > 1) return { ...state, ponds };
  // The ponds stay as they are, so that a finished match shows how far each had come.
  const winners = ponds.map((pond) => pond.seat);
  return { ...state, result: { winners, reason: state.race ? 'last-player' : 'unsolved' } };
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
  countdownMs: ({ countdown }) => (countdown ? COUNTDOWN_MS : null),
  nextOptions({ level }) {
    const next = LEVELS[LEVELS.indexOf(levelOf(level)) + 1];
    return next ? { level: next.id } : null;
  },
  undoMove: 'undo',
  score,
  timeoutMove: () => null,
  leave,
};
