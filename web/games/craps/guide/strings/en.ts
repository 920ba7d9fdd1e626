export default {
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
      'You get 1,000 play chips, which are worth nothing. Pick a chip and tap the felt. A stake is raised to the next amount that pays in full, such as 6 on the 6. Choose “Take down” and tap a bet to get it back.',
    line: "Pass wins with the shooter and don't pass against. Come and don't come do the same from any throw during a point, and travel to their own number.",
    odds: 'Odds go behind those bets once they have a number, and are the only bets with no house edge. For a come bet, tap it under its number.',
    others:
      'A place bet wins on its number before a 7. A hardway needs its double before a 7 or the same sum any other way. Both stay up, and are off on a come-out. The field lasts one throw.',
    edge: 'The percentage on each bet is its house edge: what it costs you on average.',
    leaving:
      'A pass or come bet with a point cannot be taken down, and is lost if you leave. Your other chips wait for your return. Most chips wins when the host ends the match.',
    keys: 'Keys: R rolls, D ends your betting time, 1 to 4 pick a chip, T picks “Take down”. P, C, F and O tap pass, come, the field and your odds.',
  },
};
