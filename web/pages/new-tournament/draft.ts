import type { Rules } from '../../../core/game.ts';
import type { TimeControl } from '../../../core/table/clock.ts';
import {
  formatsFor,
  isForPairs,
  levelsFrom,
  usualClock,
} from '../../../core/tournament/formats.ts';
import { MAX_ROUNDS, USUAL_RACE_LEVELS, USUAL_THROWS } from '../../../core/tournament/limits.ts';
import type { NewTournament } from '../../../core/tournament/schemas.ts';
import type { Format } from '../../../core/tournament/view.ts';

/** What the organiser has picked for one game. A later choice may rule some of it out. */
export interface Picks {
  readonly options: unknown;
  readonly format?: Format;
  readonly seats?: number;
  /** 0 leaves it to the number of entrants. */
  readonly rounds?: number;
  readonly cycles?: 1 | 2;
  readonly firstTo?: number;
  readonly throws?: number;
  readonly clock?: TimeControl;
}

export interface Draft {
  readonly formats: readonly Format[];
  readonly seatCounts: readonly number[];
  readonly roundCounts: readonly number[];
  /** What does not apply is left out. */
  readonly request: Pick<NewTournament, 'format' | 'rounds' | 'cycles'> & {
    readonly table: Omit<NewTournament['table'], 'game'> & { readonly clock: TimeControl };
  };
}

function range(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

/** What can be chosen, and the possible tournament that comes closest to the picks. */
export function draftOf(rules: Rules, picks: Picks): Draft {
  const { options, clock = usualClock(rules) } = picks;
  const formats = formatsFor(rules);
  const { format = formats.includes('race') ? 'race' : 'swiss' } = picks;
  const { usual, max, dropIn } = rules.seating(options);
  const isRace = format === 'race';
  const mostSeats = isForPairs(format) ? 2 : max;
  const mostRounds = Math.min(MAX_ROUNDS, isRace ? levelsFrom(rules, options).length : Infinity);
  const rounds = Math.min(mostRounds, picks.rounds || (isRace ? USUAL_RACE_LEVELS : 0));
  return {
    formats,
    seatCounts: range(2, mostSeats),
    roundCounts: isForPairs(format) ? [] : range(isRace ? 1 : 0, mostRounds),
    request: {
      format,
      rounds: (!isForPairs(format) && rounds) || undefined,
      cycles: format === 'round-robin' ? (picks.cycles ?? 1) : undefined,
      table: {
        options: { ...(options as object) },
        clock,
        seats: Math.min(mostSeats, picks.seats ?? (isRace ? max : Math.max(2, usual))),
        firstTo: format === 'knockout' ? (picks.firstTo ?? 1) : undefined,
        throws: dropIn ? (picks.throws ?? USUAL_THROWS) : undefined,
      },
    },
  };
}
