export default {
  target: 'Points to win',
  rolling: 'On your turn, roll the die as often as you dare. Each roll adds to the turn’s total.',
  holding: 'Hold to bank that total and pass the die. Roll a 1 first, and the total is lost.',
  winning: (target: number): string =>
    `The first to ${target} wins. A total that gets you there is banked at once.`,
  rollKey: 'rolls',
  holdKey: 'holds',
};
