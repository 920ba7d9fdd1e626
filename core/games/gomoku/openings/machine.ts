import type { Played, Seat } from '../../../game.ts';
import type { Refused } from '../../../refusal.ts';
import { type Cell, xOf, yOf } from '../grid.ts';
import { cellNamed, pointName } from '../points.ts';
import type { Colour, Position } from '../position.ts';
import { type GomokuRefusalCode, refuse } from '../refusals.ts';
import {
  type Choice,
  OPENING_RULES,
  type Opening,
  type Phase,
  type Step,
  type Zone,
} from './catalog.ts';
import { equivalentsIn } from './symmetry.ts';

/** A position, and how far its opening has got. */
export interface OpeningState extends Position {
  readonly opening: Opening;
  readonly phase: Phase;
  /** Black's seat and White's. They can change places until the phase is `play`. */
  readonly seats: readonly [Seat, Seat];
  /** How many fifth moves are due. It and `offers` go once White has picked one. */
  readonly offerCount?: number;
  readonly offers?: readonly string[];
}

/** A zone on the board. Its middle lies between points if that of the board does. */
export interface PlacedZone extends Zone {
  readonly x: number;
  readonly y: number;
}

export type ChoiceStep = Extract<Step, { kind: 'choice' }>;

export function firstPhase(opening: Opening): Phase {
  return (Object.keys(OPENING_RULES[opening].steps ?? {})[0] as Phase | undefined) ?? 'play';
}

/** Undefined once the colours are settled and simply take turns. */
export function stepOf({
  opening,
  phase,
}: Pick<OpeningState, 'opening' | 'phase'>): Step | undefined {
  return OPENING_RULES[opening].steps?.[phase];
}

/** Where the stone that is due must go, if the opening limits that. */
export function zoneOf(state: OpeningState): PlacedZone | undefined {
  const { opening, moves, size } = state;
  const zone = OPENING_RULES[opening].zones?.[moves.length + 1];
  if (!zone || (stepOf(state)?.kind ?? 'stones') !== 'stones') return undefined;
  if (!moves[0]) return { ...zone, x: (size - 1) / 2, y: (size - 1) / 2 };
  const first = cellNamed(moves[0], size);
  return { ...zone, x: xOf(first), y: yOf(first) };
}

/** Whether the opening has a say in the next move. */
export function isInOpening(state: OpeningState): boolean {
  return state.phase !== 'play' || zoneOf(state) !== undefined;
}

export function zoneAllows({ side, keeps, x, y }: PlacedZone, cell: Cell): boolean {
  const distance = Math.max(Math.abs(xOf(cell) - x), Math.abs(yOf(cell) - y));
  return keeps === (distance <= side / 2 ? 'inside' : 'outside');
}

/** The points that cannot be offered, each with the offer that it would repeat. */
export function repeatedOffers(state: OpeningState): Map<string, string> {
  if (stepOf(state)?.kind !== 'offer') return new Map();
  const equivalents = equivalentsIn(state);
  return new Map(
    state.offers?.flatMap((offer) => equivalents(offer).map((point) => [point, offer] as const)),
  );
}

/** Gives the opening's reason against an empty point, if it has one. */
export function objectionsIn(state: OpeningState): (cell: Cell) => GomokuRefusalCode | null {
  const kind = stepOf(state)?.kind;
  const zone = zoneOf(state);
  const repeated = repeatedOffers(state);
  return (cell) => {
    if (zone && !zoneAllows(zone, cell)) {
      if (zone.keeps === 'outside') return 'too-near';
      return zone.side === 1 ? 'centre-first' : 'too-far';
    }
    if (kind !== 'offer' && kind !== 'pick') return null;
    const point = pointName(cell, state.size);
    const isOffered = state.offers?.includes(point);
    if (kind === 'pick') return isOffered ? null : 'not-offered';
    if (isOffered) return 'already-offered';
    return repeated.has(point) ? 'equivalent-offer' : null;
  };
}

/** Takes a legal point as an offer or as a stone, whichever is due, or a legal pass. */
export function withPoint<State extends OpeningState>(state: State, point: string): State {
  const step = stepOf(state);
  if (step?.kind === 'offer') {
    const offers = [...(state.offers ?? []), point];
    return {
      ...state,
      offers,
      phase: offers.length === state.offerCount ? step.next : state.phase,
    };
  }
  const moves = [...state.moves, point];
  if (step?.kind === 'pick') {
    const { offers: _offers, offerCount: _count, ...rest } = state;
    return { ...rest, moves, phase: step.next } as OpeningState as State;
  }
  const isStepDone = step?.kind === 'stones' && moves.length === step.upTo;
  return { ...state, moves, phase: isStepDone ? step.next : state.phase };
}

/** The colour that a choice leaves its maker with. */
export function colourAfter({ by }: ChoiceStep, { swaps }: Pick<Choice, 'swaps'>): Colour {
  if (!swaps) return by;
  return by === 'black' ? 'white' : 'black';
}

/** A choice in the step's own spelling: `swap` for the other colour, `offer 5` for `5`, and back. */
function spell(step: ChoiceStep, typed: string): string | undefined {
  const { by, choices } = step;
  const synonyms = [
    ['keep', by],
    ['swap', colourAfter(step, { swaps: true })],
  ].find((words) => words.includes(typed)) ?? [typed];
  const count = Number(/^(?:offer ?)?(\d+)$/.exec(typed)?.[1]);
  return Object.keys(choices).find(
    (move) => synonyms.includes(move) || choices[move]?.offers === count,
  );
}

export function choose<State extends OpeningState>(
  state: State,
  step: ChoiceStep,
  typed: string,
): Played<State> | Refused {
  const move = spell(step, typed);
  const choice = move && step.choices[move];
  if (!choice) return refuse(step.refusal);
  return { move, state: withChoice(state, choice) };
}

export function withChoice<State extends OpeningState>(
  state: State,
  choice: Choice | undefined,
): State {
  if (!choice) throw new Error('The opening has no such choice');
  const [black, white] = state.seats;
  return {
    ...state,
    phase: choice.next,
    ...(choice.swaps && { seats: [white, black] }),
    ...(choice.offers && { offerCount: choice.offers, offers: [] }),
  };
}
