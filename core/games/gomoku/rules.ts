import type { Played, Result, Rules, Seat } from '../../game.ts';
import type { Refused } from '../../refusal.ts';
import { BLACK, type Cell, cellsOf, EMPTY, type Grid, xOf, yOf } from './grid.ts';
import type { GomokuOptions, Opening } from './options.ts';
import { PASS, pointName, readPoint } from './points.ts';
import { endingOf, gridOf, type Position, stoneAt } from './position.ts';
import { type GomokuRefusalCode, refuse } from './refusals.ts';
import { foulAt } from './renju.ts';

export const LEVELS = ['beginner', 'casual', 'club', 'expert', 'master'] as const;
export type Level = (typeof LEVELS)[number];

/**
 * In Swap2 the first seat places three stones (`propose`). The second picks a colour (`answer`),
 * or places two more (`extend`) and leaves the pick to the first (`decide`). All else is `play`.
 */
export type Phase = 'propose' | 'answer' | 'extend' | 'decide' | 'play';

export interface GomokuState extends Position {
  readonly opening: Opening;
  readonly phase: Phase;
  /** Black's seat and White's. Until Swap2 has settled the colours, the first and the second. */
  readonly seats: readonly [Seat, Seat];
  readonly result: Result | null;
}

/** The moves of the phases in which no stone is placed. */
export const CHOICES: Partial<Record<Phase, readonly string[]>> = {
  answer: ['black', 'white', 'add'],
  decide: ['black', 'white'],
};

export function seatToMove({ phase, seats, moves }: GomokuState): Seat {
  if (phase === 'play') return seats[moves.length % 2 === 0 ? 0 : 1];
  return seats[phase === 'propose' || phase === 'decide' ? 0 : 1];
}

function opponentOf({ seats }: GomokuState, seat: Seat): Seat {
  return seats[seats[0] === seat ? 1 : 0];
}

function mustPlayCentre({ opening, moves }: GomokuState): boolean {
  return opening === 'centre' && moves.length === 0;
}

function mayPass(state: GomokuState): boolean {
  return state.rule === 'renju' && state.phase === 'play' && !mustPlayCentre(state);
}

/** An even board has four middle points. */
function isCentre(cell: Cell, size: number): boolean {
  const middle = (size - 1) / 2;
  return Math.abs(xOf(cell) - middle) < 1 && Math.abs(yOf(cell) - middle) < 1;
}

function objection(state: GomokuState, grid: Grid, cell: Cell): GomokuRefusalCode | null {
  if (grid[cell] !== EMPTY) return 'occupied';
  if (mustPlayCentre(state) && !isCentre(cell, state.size)) return 'centre-first';
  const restricted = state.rule === 'renju' && stoneAt(state.moves.length) === BLACK;
  return restricted ? foulAt(grid, cell) : null;
}

function choose(state: GomokuState, seat: Seat, move: string): Played<GomokuState> | Refused {
  if (!CHOICES[state.phase]?.includes(move)) {
    return refuse(state.phase === 'answer' ? 'choose-or-add' : 'choose-colour');
  }
  if (move === 'add') return { state: { ...state, phase: 'extend' }, move };
  const other = opponentOf(state, seat);
  const seats = move === 'black' ? ([seat, other] as const) : ([other, seat] as const);
  return { state: { ...state, phase: 'play', seats }, move };
}

function place(state: GomokuState, seat: Seat, move: string): Played<GomokuState> | Refused {
  const grid = gridOf(state);
  if (move === PASS) return mayPass(state) ? advance(state, seat, PASS, grid) : refuse('no-pass');
  const cell = readPoint(move, state.size);
  if (typeof cell === 'string') return refuse(cell);
  const code = objection(state, grid, cell);
  if (code) return refuse(code);
  grid[cell] = stoneAt(state.moves.length);
  return advance(state, seat, pointName(cell, state.size), grid);
}

/** Records a legal move. `grid` already shows it. */
function advance(before: GomokuState, seat: Seat, move: string, grid: Grid): Played<GomokuState> {
  const moves = [...before.moves, move];
  const state = { ...before, moves };
  if (state.phase === 'propose' && moves.length === 3) state.phase = 'answer';
  if (state.phase === 'extend' && moves.length === 5) state.phase = 'decide';
  const reason = endingOf(state, grid);
  if (reason) state.result = { winners: reason === 'five' ? [seat] : [], reason };
  return { state, move };
}

export const gomokuRules: Rules<GomokuOptions, GomokuState> = {
  seating: () => ({ min: 2, max: 2, usual: 2 }),
  botNames: () => LEVELS,

  start({ size, rule, opening, position }, [first = 0, second = 1]) {
    const moves = position?.split(' ') ?? [];
    return {
      size,
      rule,
      opening,
      moves,
      given: moves.length,
      phase: opening === 'swap2' ? 'propose' : 'play',
      seats: stoneAt(moves.length) === BLACK ? [first, second] : [second, first],
      result: null,
    };
  },

  next: (state) =>
    state.result
      ? { kind: 'over', result: state.result }
      : { kind: 'move', seats: [seatToMove(state)] },

  moves(state, seat) {
    if (state.result || seat !== seatToMove(state)) return [];
    const choices = CHOICES[state.phase];
    if (choices) return choices;
    const grid = gridOf(state);
    const points = cellsOf(state.size)
      .filter((cell) => !objection(state, grid, cell))
      .map((cell) => pointName(cell, state.size));
    return mayPass(state) ? [...points, PASS] : points;
  },

  play(state, seat, move) {
    if (state.result) return refuse('game-over');
    if (seat !== seatToMove(state)) return refuse('not-your-turn');
    return CHOICES[state.phase] ? choose(state, seat, move) : place(state, seat, move);
  },

  score: (state, seat) => (state.result?.winners.includes(seat) ? 1 : 0),
  timeoutMove: () => null,

  leave: (state, seat) =>
    state.result
      ? state
      : { ...state, result: { winners: [opponentOf(state, seat)], reason: 'resignation' } },
};
