import { refuser } from '../refusal.ts';

/** What only a tournament refuses. It also uses some of a table's codes, such as `bad-options`. */
export const tournamentRefusals = {
  'no-tournament': 'There is no such tournament.',
  'no-code': 'No tournament that is open for entry has that code.',
  'bad-code': 'A code is six letters and digits.',
  'needs-two-seats': 'A round robin or a knockout is played at tables of two.',
  'too-few-seats': "A tournament's tables need two seats or more.",
  'not-a-race': 'That game cannot be raced.',
  'too-few-levels': 'There are not that many levels from the one chosen.',
  'not-a-knockout': 'Only the ties of a knockout go to a number of wins.',
  'not-a-round-robin': 'Only a round robin is played twice over.',
  'ends-by-itself': 'That game ends by its own rules, not after a number of throws.',
  'not-organiser': 'Only the organiser can do that.',
  'not-entrant': 'Only an entrant can do that.',
  'no-invitation': 'You need the invitation link or the code to enter.',
  'no-name': 'Give a name to enter with.',
  'entry-closed': 'Entry to this tournament is closed.',
  'tournament-full': 'This tournament has all the entrants that it can take.',
  'too-many-bots': 'This tournament has all the computer players that it can take.',
  'entrant-removed': 'The organiser has removed that entrant.',
  'no-entrant': 'There is no such entrant.',
  'too-few-entrants': 'A round needs two entrants who are ready to play.',
  'round-under-way': 'A round is being played.',
  'stale-round': 'That was meant for another round.',
  'tournament-over': 'The tournament is over.',
  'no-pairing': 'This tournament has no such table.',
  'bad-result': 'A result ranks each seat once. A knockout needs a winner, and a race its times.',
  'result-settled': 'The next round of the knockout has been paired from that result.',
} as const;

export type TournamentRefusalCode = keyof typeof tournamentRefusals;

export const refuse = refuser(tournamentRefusals);
