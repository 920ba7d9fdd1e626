import type { Participant } from './participants.ts';
import { type MatchResult, verdictOf } from './results.ts';

const list = new Intl.ListFormat('en');

const UNCOUNTED = {
  'changed-hands': 'A seat changed hands, so the match counts for nobody',
  dropped: 'The others went on without a player, so the match counts for nobody',
};

/** Who won, in English and with no full stop, for terminals and link previews. */
export function resultText(result: MatchResult, players: readonly Participant[]): string {
  const best = players.filter(({ person }) => result.people[0]?.includes(person));
  const names = list.format(best.map(({ name }) => name));
  switch (verdictOf(result)) {
    case 'win':
      return `${names} won`;
    case 'tie':
      return result.winners.length > 0 ? `${names} tied` : 'A draw';
    case 'tally':
      return `${names} played alone`;
    case 'none':
      return result.uncounted ? UNCOUNTED[result.uncounted] : 'Nobody won';
  }
}
