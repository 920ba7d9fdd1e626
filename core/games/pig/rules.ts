import type { Next, Played, Result, Rules, Seat } from '../../game.ts';
import { MAX_SEATS } from '../../limits.ts';
import type { Refused } from '../../refusal.ts';
import type { PigOptions } from './options.ts';
import { refuse } from './refusals.ts';

export const CLASSIC_TARGET = 100;
/** The face that loses the turn's total. */
const BUST = 1;

export type PigMove = 'roll' | 'hold';

export interface Turn {
  readonly seat: Seat;
  readonly rolls: readonly number[];
}

export interface PigState {
  readonly target: number;
  /** The seats still in the race, in playing order. */
  readonly order: readonly Seat[];
  /** Banked points, by seat. */
  readonly scores: readonly number[];
  readonly turn: Turn;
  /** The turn before, so that a 1 can be seen after the die has passed on. */
  readonly previous: Turn | null;
  /** True between a `roll` and its face. */
  readonly throwing: boolean;
  readonly result: Result | null;
}

const SPELLINGS = new Map<string, PigMove>([
  ['roll', 'roll'],
  ['r', 'roll'],
  ['hold', 'hold'],
  ['h', 'hold'],
]);

/** Whether perfect play and exact winning chances are known for such a match. */
export function isSolved(target: number, playerCount: number): boolean {
  return target === CLASSIC_TARGET && playerCount === 2;
}

export function isBust(turn: Turn): boolean {
  return turn.rolls.at(-1) === BUST;
}

/** What holding would bank. */
export function turnTotal(turn: Turn): number {
  return isBust(turn) ? 0 : turn.rolls.reduce((total, face) => total + face, 0);
}

export function scoreOf(state: PigState, seat: Seat): number {
  return state.scores[seat] ?? 0;
}

/** The best banked score among a seat's rivals. */
export function rivalScore(state: PigState, seat: Seat): number {
  return Math.max(...state.order.map((other) => (other === seat ? 0 : scoreOf(state, other))));
}

function nextTurn({ order, turn }: PigState): Turn {
  return { seat: order[(order.indexOf(turn.seat) + 1) % order.length] ?? turn.seat, rolls: [] };
}

function endTurn(state: PigState): PigState {
  const { seat } = state.turn;
  const score = scoreOf(state, seat) + turnTotal(state.turn);
  return {
    ...state,
    scores: state.scores.with(seat, score),
    turn: nextTurn(state),
    previous: state.turn,
    result: score >= state.target ? { winners: [seat], reason: 'target' } : null,
  };
}

function start({ target }: PigOptions, order: readonly Seat[]): PigState {
  return {
    target,
    order,
    scores: Array<number>(Math.max(...order) + 1).fill(0),
    turn: { seat: order[0] ?? 0, rolls: [] },
    previous: null,
    throwing: false,
    result: null,
  };
}

function next(state: PigState): Next {
  if (state.result) return { kind: 'over', result: state.result };
  return state.throwing ? { kind: 'dice', count: 1 } : { kind: 'move', seats: [state.turn.seat] };
}

function hasDie(state: PigState, seat: Seat): boolean {
  return !state.result && !state.throwing && state.turn.seat === seat;
}

function play(state: PigState, seat: Seat, typed: string): Played<PigState> | Refused {
  const move = SPELLINGS.get(typed);
  if (!move) return refuse('pig-unknown-move');
  if (!hasDie(state, seat)) return refuse(state.result ? 'pig-over' : 'pig-not-your-die');
  return { move, state: apply(state, seat, move) };
}

function apply(state: PigState, _seat: Seat, move: string): PigState {
  return move === 'roll' ? { ...state, throwing: true } : endTurn(state);
}

function land(state: PigState, faces: readonly number[]): PigState {
  const turn = { seat: state.turn.seat, rolls: [...state.turn.rolls, ...faces] };
  const landed = { ...state, turn, throwing: false };
  const hasWon = scoreOf(state, turn.seat) + turnTotal(turn) >= state.target;
  return isBust(turn) || hasWon ? endTurn(landed) : landed;
}

function leave(state: PigState, seat: Seat): PigState {
  if (state.result) return state;
  const order = state.order.filter((other) => other !== seat);
  // The order stays as it is, so that a finished match shows how far each had come.
  if (order.length < 2) return { ...state, result: { winners: order, reason: 'last-player' } };
  if (state.turn.seat !== seat) return { ...state, order };
  return { ...state, order, turn: nextTurn(state), previous: null, throwing: false };
}

export const pigRules: Rules<PigOptions, PigState> = {
  seating: () => ({ min: 2, max: MAX_SEATS, usual: 2 }),
  botNames: ({ target }, seatCount) => [
    'hold-at-20',
    isSolved(target, seatCount) ? 'optimal' : 'keep-pace',
  ],
  start,
  next,
  moves: (state, seat) => (hasDie(state, seat) ? ['roll', 'hold'] : []),
  play,
  apply,
  land,
  score: scoreOf,
  timeoutMove: () => 'hold',
  leave,
};
