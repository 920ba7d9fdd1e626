import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { Cell } from '../../../core/games/gomoku/grid.ts';
import {
  type OpeningState,
  type PlacedZone,
  repeatedOffers,
  zoneOf,
} from '../../../core/games/gomoku/openings/machine.ts';
import {
  findWinningLine,
  forbiddenPoints,
  gridOf,
  lastStone,
  type Position,
} from '../../../core/games/gomoku/position.ts';
import type { Foul } from '../../../core/games/gomoku/renju.ts';
import { type Threat, threatsAgainstMover } from '../../../core/games/gomoku/threats.ts';
import { stored } from '../../lib/storage.ts';

export const showNumbers = stored('gomoku.numbers', false);
export const showHints = stored('gomoku.hints', false);

/** A line of play that an analysis panel wants drawn, for as long as the board shows `after`. */
export const suggestion = signal<{
  readonly after: string;
  readonly line: readonly string[];
} | null>(null);

/** What else such panels want drawn, on the same terms. */
export const overlays = signal<
  readonly { readonly after: string; readonly drawing: ComponentChildren }[]
>([]);

/** What an opening allows of the next move. */
export interface OpeningMarks {
  readonly zone: PlacedZone | undefined;
  readonly offers: readonly string[];
  /** By point: the number, from 1, of the offer that it is, or is equivalent to. */
  readonly offerNumbers: ReadonlyMap<string, number>;
}

export function openingMarksOf(state: OpeningState): OpeningMarks | undefined {
  const { offers = [] } = state;
  const zone = zoneOf(state);
  if (!zone && offers.length === 0) return undefined;
  const pairs = [...repeatedOffers(state), ...offers.map((offer) => [offer, offer] as const)];
  const offerNumbers = new Map(pairs.map(([point, offer]) => [point, offers.indexOf(offer) + 1]));
  return { zone, offers, offerNumbers };
}

/** Everything that is drawn on a board besides its stones. */
export interface Marks {
  readonly last: Cell | null;
  readonly winning: readonly Cell[];
  readonly forbidden: ReadonlyMap<Cell, Foul>;
  readonly threats: readonly Threat[];
  readonly numbers: boolean;
  readonly suggested: readonly string[];
  /** SVG to go on top, in line spacings from the top left point, such as a `Markup`. */
  readonly overlay: ComponentChildren;
  readonly opening?: OpeningMarks | undefined;
}

export function keyOf({ size, rule, moves }: Position): string {
  return [size, rule, ...moves].join();
}

/** `aids` adds what helps with the next move, which a thumbnail or a finished game has no use for. */
export function marksOf(position: Position, aids: boolean): Marks {
  const { size, rule } = position;
  const winning = findWinningLine(gridOf(position), size, rule) ?? [];
  const open = aids && winning.length === 0;
  return {
    last: lastStone(position),
    winning,
    forbidden: open ? forbiddenPoints(position) : new Map(),
    threats: open && showHints.get() ? threatsAgainstMover(position) : [],
    numbers: showNumbers.get(),
    suggested: suggestion.value?.after === keyOf(position) ? suggestion.value.line : [],
    overlay: overlays.value.map(({ after, drawing }) => after === keyOf(position) && drawing),
  };
}
