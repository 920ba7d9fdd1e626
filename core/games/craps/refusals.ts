import { refuser } from '../../refusal.ts';

export const crapsRefusals = {
  'unknown-move': 'Moves are "roll" and, in the casino, "bet pass 10", "down pass" and "done".',
  'not-your-turn': 'Only the shooter throws the dice.',
  'not-at-table': 'You are not playing at this table.',
  'no-betting': 'There are no bets in classic craps. Open a casino table to bet.',
  'betting-open': 'The others are still betting. You can throw in a moment.',
  'not-awaited': 'Nobody is waiting for your bets.',
  'unknown-bet': 'There is no such bet. Try pass, dont-pass, come, field, place-6 or hard-8.',
  'no-amount': 'Say how many chips, as in "bet pass 10".',
  'bad-amount': 'A bet is a whole number of chips.',
  'below-minimum': 'The smallest bet is 5 chips.',
  'too-few-chips': 'You do not have that many chips.',
  'come-out-only': "Pass and don't pass bets are made before a point is set.",
  'needs-point': 'That bet can be made once a point is set.',
  'travels-there': "Bet on come or don't come: the next throw takes the bet to its number.",
  'needs-flat-bet': "Odds go behind a pass, don't pass, come or don't come bet of your own.",
  'odds-too-high': 'Odds go up to 3 times the bet on 4 and 10, 4 on 5 and 9, and 5 on 6 and 8.',
  'lay-too-high': 'You can lay up to 6 times the bet.',
  'nothing-there': 'You have no bet there to take down.',
  'contract-bet': 'A pass or come bet with a point cannot be taken down.',
} as const;

export type CrapsRefusalCode = keyof typeof crapsRefusals;

export const refuse = refuser(crapsRefusals);
