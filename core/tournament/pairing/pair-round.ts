import { standingsOf } from '../standings.ts';
import type { Entrant, Pairing, Settings } from '../view.ts';
import { cut, groupOff, tableSizes } from './groups.ts';
import { type History, historiesOf } from './history.ts';
import { bracketRounds, nextTies, seedBracket } from './knockout.ts';
import { pairOff } from './pairs.ts';
import { cycleLength, roundRobin } from './round-robin.ts';
import { seatPair } from './starts.ts';

/** All that pairing depends on. It is public, so anyone can repeat a pairing. */
export interface Position extends Pick<Settings, 'format'> {
  readonly table: { readonly seats: number };
  readonly entrants: readonly Entrant[];
  readonly pairings: readonly Pairing[];
}

/** How many rounds a tournament has if this many start it. */
export function roundsFor({ format, rounds, cycles }: Settings, count: number): number {
  if (format === 'round-robin') return cycles * cycleLength(count);
  // As many as a knockout has are enough to leave one entrant ahead.
  return rounds ?? bracketRounds(count);
}

/** The next round: for each board, its entrants by seat. One alone has a bye. */
export function pairRound({ format, table, entrants, pairings }: Position): number[][] {
  const last = pairings.at(-1)?.round ?? 0;
  const histories = historiesOf(entrants, standingsOf(format, entrants, pairings), pairings);
  const field = histories.filter(({ entrant }) => entrants[entrant]?.status === 'active');
  const numbers = (list: readonly History[]): number[] => list.map(({ entrant }) => entrant);
  const ofRound = (wanted: number): Pairing[] => pairings.filter(({ round }) => round === wanted);

  switch (format) {
    case 'swiss':
      return (table.seats === 2 ? pairOff(field) : groupOff(field, table.seats)).map(numbers);
    case 'race':
      return cut(numbers(field), tableSizes(field.length, table.seats));
    case 'round-robin': {
      const starters = last === 0 ? numbers(field) : ofRound(1).flatMap((one) => one.entrants);
      return roundRobin(
        starters.sort((a, b) => a - b),
        last + 1,
      );
    }
    case 'knockout':
      return (last === 0 ? seedBracket(numbers(field)) : nextTies(ofRound(last))).map((tie) => {
        const [one, other] = histories.filter(({ entrant }) => tie.includes(entrant));
        return one && other ? numbers(seatPair(one, other)) : tie;
      });
  }
}
