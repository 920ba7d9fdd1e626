import { crapsRefusals } from '../../../../core/games/craps/refusals.ts';

export default {
  refusals: crapsRefusals,
  reasons: {
    points: 'Most wins',
    'last-player': 'The others left',
    stopped: 'Stopped',
    'out-of-chips': 'Nobody can afford a bet',
  },
  bots: { thrower: 'Shooter', 'pass-line': 'Pass bettor', 'dont-pass': "Don't bettor" },
  moveExample: 'roll',
  casino: 'Casino · play chips only',
  classic: (rounds: number) => `Classic · ${rounds} ${rounds === 1 ? 'round' : 'rounds'}`,
  round: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
  roll: 'Roll',
  done: 'Done',
  takeDown: 'Take down',
  repeat: 'Repeat',
  verdicts: { win: 'Win', lose: 'Lose', again: 'Roll again' },
  lineVerdicts: { win: 'Pass wins', lose: 'Pass loses', again: 'Roll again' },
  comeOut: 'Come-out',
  point: (point: number) => `Point ${point}`,
  comeOutAim: '7 or 11 wins. 2, 3 or 12 loses.',
  pointAim: 'Throw it again before a 7.',
  placeBets: 'Place your bets',
  hint: 'Play chips only. Pick one, then tap the felt.',
  secondsToBet: (seconds: number) => `${seconds} s to bet`,
  tally: (wins: number, losses: number) => `Won ${wins} · Lost ${losses}`,
  ended: (chips: number, net: string) => `Ended with ${chips} chips (${net})`,
  passed: (away: string, next: string) => `${away} is away, so the dice pass to ${next}.`,
  skipped: 'Away: dice passed on',
  inHand: 'In hand',
  chips: (count: number) => `${count} chips`,
  details: 'Details',
  close: 'Close',
  ledger: 'Chips and payouts',
  nothingDecided: 'No bet was decided.',
  bets: { pass: 'Pass line', come: 'Come', field: 'Field', place: 'Place', hard: 'Hard' },
  dontBets: { pass: "Don't pass", come: "Don't come" },
  travelled: { come: 'Come', dont: "Don't" },
  odds: 'Odds',
  layOdds: 'Lay',
  oddsOn: (bet: string) => `${bet} odds`,
  terms: (pays: string, edge: string) => `pays ${pays}, house edge ${edge}`,
  pushes: '12 pushes',
  double: '2 and 12 pay 2:1',
  off: 'off',
  outcomes: { won: 'won', lost: 'lost', returned: 'returned', moved: 'moves to' },
  threw: (name: string, first: number, second: number, verdict: string) =>
    `${name} threw ${first} and ${second}, ${first + second}: ${verdict}.`,

  guide: {
    mode: 'Game',
    modes: { classic: 'Classic', casino: 'Casino (play chips)' },
    comeOut:
      'The shooter throws two dice. On the first throw, the come-out, 7 or 11 wins and 2, 3 or 12 loses. Any other sum becomes the point: throw it again before a 7 to win.',
    classic: {
      scoring:
        'A win scores one, and the dice pass on after every win or loss. Most wins after the last round takes the match.',
      keys: 'Key: R rolls.',
    },
    casino: {
      chips:
        'You get 1,000 play chips, which are worth nothing. Pick a chip and tap the felt. A stake is raised to the next amount that pays in full, such as 6 on the 6. Choose “Take down” and tap a bet to get it back. “Repeat” makes the bets that were last decided again.',
      line: "Pass wins with the shooter and don't pass against. Come and don't come do the same from any throw during a point, and travel to their own number.",
      odds: 'Odds go behind those bets once they have a number, and are the only bets with no house edge. For a come bet, tap it under its number, where a + shows that there is room.',
      others:
        'A place bet wins on its number before a 7. A hardway, shown as two dice, needs its double before a 7 or the same sum any other way. Both stay up, and are off on a come-out. The field lasts one throw.',
      edge: 'The percentage on each bet is its house edge: what it costs you on average.',
      leaving:
        'A pass or come bet with a point cannot be taken down, and is lost if you leave. Your other chips wait for your return. Most chips wins when the host ends the match.',
      keys: 'Keys: R rolls, D ends your betting time, 1 to 4 pick a chip, T picks “Take down”, B repeats your bets. P, C, F and O tap pass, come, the field and your odds.',
    },
  },
};
