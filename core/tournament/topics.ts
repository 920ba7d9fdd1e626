// What a tournament's socket carries.
import type { View } from '../table/view.ts';
import { standingsOf } from './standings.ts';
import type { Entrant, Pairing, Summary, TournamentRole, TournamentView } from './view.ts';

type Part = Summary | Entrant | Pairing;

/** By topic, the type of its values. */
export interface TournamentTopics {
  /** The view in parts, so that a result sends one of them. `viewOf` puts them together. */
  readonly tournament: Part;
  /** What the follower's tokens are to the tournament, under the key `role`. */
  readonly you: TournamentRole;
  /** The tables of the present round, by their ids. */
  readonly boards: View;
  /** The throws of the whole event, those of running matches included, by their faces. */
  readonly throws: number;
}

export function partsOf(
  summary: Summary,
  entrants: readonly Entrant[],
  pairings: readonly Pairing[],
): Record<string, Part> {
  return Object.fromEntries([
    ['summary', summary],
    ...entrants.map((entrant, number) => [`e${number}`, entrant]),
    ...pairings.map((pairing) => [`p${pairing.round}.${pairing.board}`, pairing]),
  ]);
}

export function viewOf(parts: Readonly<Record<string, Part>>): TournamentView {
  const keys = (prefix: string): string[] =>
    Object.keys(parts).filter((key) => key.startsWith(prefix));
  const summary = parts.summary as Summary;
  const entrants = keys('e').map((_, number) => parts[`e${number}`] as Entrant);
  const pairings = keys('p')
    .map((key) => parts[key] as Pairing)
    .sort((a, b) => a.round - b.round || a.board - b.board);
  const standings = standingsOf(summary.format, entrants, pairings);
  return { ...summary, entrants, standings, pairings };
}
