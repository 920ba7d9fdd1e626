import type { Played, Result, Rules, Seat } from '../../game.ts';
import type { Refused } from '../../refusal.ts';
import { BLACK, type Cell, cellsOf, EMPTY, type Grid } from './grid.ts';
import {
  choose,
  firstPhase,
  isInOpening,
  type OpeningState,
  objectionsIn,
  stepOf,
  withChoice,
  withPoint,
} from './openings/machine.ts';
import type { GomokuOptions } from './options.ts';
import { PASS, pointName, readPoint } from './points.ts';
import { colourAt, endingOf, gridOf, stoneAt } from './position.ts';
import { type GomokuRefusalCode, refuse } from './refusals.ts';
import { foulAt } from './renju.ts';

export const LEVELS = ['beginner', 'casual', 'club', 'expert', 'master'] as const;
export type Level = (typeof LEVELS)[number];

/** Revision 1 forbids a pass in renju's first three moves. */
const REVISION = 1;

export interface GomokuState extends OpeningState {
  /** How many moves must be made before one may be a pass. */
  readonly passAfter?: number;
  readonly result: Result | null;
}

export function seatToMove(state: GomokuState): Seat {
  const colour = stepOf(state)?.by ?? colourAt(state.moves.length);
  return state.seats[colour === 'black' ? 0 : 1];
}

function opponentOf({ seats }: GomokuState, seat: Seat): Seat {
  return seats[seats[0] === seat ? 1 : 0];
}

function mayPass(state: GomokuState): boolean {
  const { rule, moves, passAfter = 0 } = state;
  return rule === 'renju' && !isInOpening(state) && moves.length >= passAfter;
}

/** Gives the reason why the side to move may not play a point, if there is one. */
function refereeOf(state: GomokuState, grid: Grid): (cell: Cell) => GomokuRefusalCode | null {
  const objection = objectionsIn(state);
  const restricted = state.rule === 'renju' && stoneAt(state.moves.length) === BLACK;
  return (cell) => {
    if (grid[cell] !== EMPTY) return 'occupied';
    return objection(cell) ?? (restricted ? foulAt(grid, cell) : null);
  };
}

function place(state: GomokuState, seat: Seat, typed: string): Played<GomokuState> | Refused {
  if (typed === PASS) {
    return mayPass(state) ? { move: PASS, state: advance(state, seat, PASS) } : refuse('no-pass');
  }
  const cell = readPoint(typed, state.size);
  if (typeof cell === 'string') return refuse(cell);
  const code = refereeOf(state, gridOf(state))(cell);
  if (code) return refuse(code);
  const move = pointName(cell, state.size);
  return { move, state: advance(state, seat, move) };
}

function advance(before: GomokuState, seat: Seat, move: string): GomokuState {
  const state = withPoint(before, move);
  const reason = endingOf(state, gridOf(state));
  return reason
    ? { ...state, result: { winners: reason === 'five' ? [seat] : [], reason } }
    : state;
}

export const gomokuRules: Rules<GomokuOptions, GomokuState> = {
  revision: REVISION,
  seating: () => ({ min: 2, max: 2, usual: 2 }),
  botNames: () => LEVELS,

  start({ size, rule, opening, position }, [first = 0, second = 1], revision = REVISION) {
    const moves = position?.split(' ') ?? [];
    return {
      size,
      rule,
      opening,
      moves,
      given: moves.length,
      phase: firstPhase(opening),
      seats: stoneAt(moves.length) === BLACK ? [first, second] : [second, first],
      ...(rule === 'renju' && revision >= 1 && { passAfter: 3 }),
      result: null,
    };
  },

  next: (state) =>
    state.result
      ? { kind: 'over', result: state.result }
      : { kind: 'move', seats: [seatToMove(state)] },

  moves(state, seat) {
    if (state.result || seat !== seatToMove(state)) return [];
    const step = stepOf(state);
    if (step?.kind === 'choice') return Object.keys(step.choices);
    const objection = refereeOf(state, gridOf(state));
    const points = cellsOf(state.size)
      .filter((cell) => !objection(cell))
      .map((cell) => pointName(cell, state.size));
    return mayPass(state) ? [...points, PASS] : points;
  },

  play(state, seat, move) {
    if (state.result) return refuse('game-over');
    if (seat !== seatToMove(state)) return refuse('not-your-turn');
    const step = stepOf(state);
    return step?.kind === 'choice' ? choose(state, step, move) : place(state, seat, move);
  },

  apply(state, seat, move) {
    const step = stepOf(state);
    return step?.kind === 'choice'
      ? withChoice(state, step.choices[move])
      : advance(state, seat, move);
  },

  score: (state, seat) => (state.result?.winners.includes(seat) ? 1 : 0),
  timeoutMove: () => null,

  leave: (state, seat) =>
    state.result
      ? state
      : { ...state, result: { winners: [opponentOf(state, seat)], reason: 'resignation' } },
};
