import type { Next, Played, Rules, Seat } from '../../game.ts';
import { MAX_SEATS } from '../../limits.ts';
import type { Refused } from '../../refusal.ts';
import { leaders } from '../../results.ts';
import { type HandKind, handOf, strength } from './hand.ts';
import type { ThreeDiceOptions } from './options.ts';
import { refuse } from './refusals.ts';

export interface Throw {
  readonly seat: Seat;
  readonly dice: readonly number[];
}

export interface ThreeDiceState extends ThreeDiceOptions {
  /** A match begun alone has no last round. */
  readonly solo: boolean;
  /** The seats still playing, in throwing order. */
  readonly order: readonly Seat[];
  readonly points: Readonly<Record<Seat, number>>;
  /** From 1. */
  readonly round: number;
  /** This round's throws so far. */
  readonly throws: readonly Throw[];
  /** The throws of the round before. */
  readonly previous: readonly Throw[];
  /** How often each kind of hand has come up in this match. */
  readonly counts: Readonly<Record<HandKind, number>>;
  readonly phase: 'ready' | 'rolling' | 'stopped';
}

/** The seats whose hand is the best of these. */
export function bestOf(throws: readonly Throw[]): Seat[] {
  return leaders(throws, ({ dice }) => strength(dice));
}

export function throwCount({ counts }: ThreeDiceState): number {
  return Object.values(counts).reduce((total, count) => total + count);
}

export function lastThrow({ throws, previous }: ThreeDiceState): Throw | undefined {
  return throws.at(-1) ?? previous.at(-1);
}

function thrower({ order, throws }: ThreeDiceState): Seat {
  return order[throws.length] as Seat;
}

function score(state: ThreeDiceState, seat: Seat): number {
  return state.points[seat] ?? 0;
}

function next(state: ThreeDiceState): Next {
  const { order, phase, solo } = state;
  const over = (winners: readonly Seat[], reason: string): Next => ({
    kind: 'over',
    result: { winners, reason },
  });
  if (phase === 'stopped' || order.length === 0) return over(order, 'stopped');
  if (!solo && state.round > state.rounds) {
    const players = order.map((seat) => ({ seat }));
    return over(
      leaders(players, ({ seat }) => score(state, seat)),
      'points',
    );
  }
  if (!solo && order.length === 1) return over(order, 'last-player');
  return phase === 'rolling'
    ? { kind: 'dice', count: state.dice }
    : { kind: 'move', seats: [thrower(state)] };
}

function moves(state: ThreeDiceState, seat: Seat): string[] {
  if (next(state).kind !== 'move' || seat !== thrower(state)) return [];
  return state.solo ? ['roll', 'stop'] : ['roll'];
}

function play(state: ThreeDiceState, seat: Seat, typed: string): Played<ThreeDiceState> | Refused {
  const move = /^(r|roll|throw)$/.test(typed) ? 'roll' : /^(s|stop)$/.test(typed) ? 'stop' : null;
  if (!move) return refuse('unknown-move');
  if (move === 'stop' && !state.solo) return refuse('not-alone');
  if (!moves(state, seat).includes(move)) return refuse('not-your-turn');
  return { move, state: apply(state, seat, move) };
}

function apply(state: ThreeDiceState, _seat: Seat, move: string): ThreeDiceState {
  return { ...state, phase: move === 'roll' ? 'rolling' : 'stopped' };
}

function scoreIfRoundIsComplete(state: ThreeDiceState): ThreeDiceState {
  const { throws, order } = state;
  if (throws.length === 0 || throws.length < order.length) return state;
  const points = { ...state.points };
  for (const seat of bestOf(throws)) points[seat] = score(state, seat) + 1;
  return { ...state, points, round: state.round + 1, throws: [], previous: throws };
}

export const threeDiceRules: Rules<ThreeDiceOptions, ThreeDiceState> = {
  seating: () => ({ min: 1, max: MAX_SEATS, usual: 2 }),
  botNames: (_options, seatCount) => (seatCount > 1 ? ['thrower'] : []),
  start: (options, order) => ({
    ...options,
    solo: order.length === 1,
    order,
    points: {},
    round: 1,
    throws: [],
    previous: [],
    counts: { sum: 0, group: 0, straight: 0, alike: 0 },
    phase: 'ready',
  }),
  next,
  moves,
  play,
  apply,
  land(state, dice) {
    const { kind } = handOf(dice);
    return scoreIfRoundIsComplete({
      ...state,
      throws: [...state.throws, { seat: thrower(state), dice }],
      counts: { ...state.counts, [kind]: state.counts[kind] + 1 },
      phase: 'ready',
    });
  },
  score,
  timeoutMove: () => 'roll',
  leave: (state, seat) =>
    scoreIfRoundIsComplete({
      ...state,
      order: state.order.filter((other) => other !== seat),
      throws: state.throws.filter((thrown) => thrown.seat !== seat),
    }),
};
