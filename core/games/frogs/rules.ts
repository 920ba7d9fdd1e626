import type { Next, Played, Result, Rules, Seat } from '../../game.ts';
import { MAX_SEATS } from '../../limits.ts';
import type { Refused } from '../../refusal.ts';
import { levelOf } from './levels.ts';
import type { FrogsOptions } from './options.ts';
import { refuse } from './refusals.ts';
import { headingAt, hop, isSolved, landing, movable, progress, type Row } from './row.ts';

/**
 * Going back is free, so a racer who leads could otherwise use up the match's events and win on
 * scores. A full table cannot spend even the half of them that offers leave over.
 */
export const MAX_RACE_MOVES = 3000;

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

function start({ level }: FrogsOptions, order: readonly Seat[]): FrogsState {
  return {
    level,
    race: order.length > 1,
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

function playFrog(
  state: FrogsState,
  { seat, row, path }: Pond,
  from: number,
  elapsedMs: number,
): Played<FrogsState> | Refused {
  if (from < 0 || from >= row.length) return refuse('frogs-no-such-stone');
  if (headingAt(row, from) === 0) return refuse('frogs-no-frog');
  if (landing(row, from) === undefined) return refuse('frogs-blocked');
  const pond = { seat, row: hop(row, from), path: [...path, from] };
  const finish = isSolved(pond.row) && {
    timeMs: elapsedMs - state.startedMs,
    result: { winners: [seat], reason: 'solved' },
  };
  return { move: moveFrom(from), state: { ...withPond(state, pond), ...finish } };
}

function play(
  state: FrogsState,
  seat: Seat,
  move: string,
  elapsedMs: number,
): Played<FrogsState> | Refused {
  const pond = pondOf(state, seat);
  if (state.result) return refuse('frogs-over');
  if (!pond) return refuse('frogs-not-racing');
  const count = spentBy(state, seat) + 1;
  if (count > MAX_RACE_MOVES) return refuse('frogs-out-of-moves');
  const counted = state.race ? { ...state, spent: { ...state.spent, [seat]: count } } : state;
  return playInPond(counted, pond, move, elapsedMs);
}

function playInPond(
  state: FrogsState,
  pond: Pond,
  move: string,
  elapsedMs: number,
): Played<FrogsState> | Refused {
  const { seat } = pond;
  if (/^\d+$/.test(move)) return playFrog(state, pond, Number(move) - 1, elapsedMs);
  if (move === 'undo') {
    if (pond.path.length === 0) return refuse('frogs-nothing-to-undo');
    return { move, state: withPond(state, pondAfter(state.level, seat, pond.path.slice(0, -1))) };
  }
  if (move === 'restart') {
    const startedMs = state.race ? state.startedMs : elapsedMs;
    return { move, state: { ...withPond(state, pondAfter(state.level, seat, [])), startedMs } };
  }
  return refuse('frogs-unknown-move');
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
  seating: () => ({ min: 1, max: MAX_SEATS, usual: 1 }),
  botNames: () => [],
  start,
  next,
  moves,
  play,
  undoMove: 'undo',
  score,
  timeoutMove: () => null,
  leave,
};
