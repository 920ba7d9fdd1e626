import { pigRefusals } from '../../../../core/games/pig/refusals.ts';

export default {
  refusals: pigRefusals,
  reasons: { target: 'Reached the target', 'last-player': 'Everyone else left' },
  bots: { 'hold-at-20': 'Hold at 20', 'keep-pace': 'Keep pace', optimal: 'Optimal' },
  moveExample: 'roll, hold',
  roll: 'Roll',
  hold: 'Hold',
  rolls: 'Rolls',
  thisTurn: 'this turn',
  firstTo: (target: number): string => `First to ${target}`,
  rolled: (name: string, face: number, total: number): string =>
    `${name} rolled a ${face}: ${total} this turn.`,
  banked: (name: string, points: number): string => `${name} banked ${points}.`,
  bust: (name: string, lost: number): string =>
    `${name} rolled a 1${lost > 0 ? ` and lost ${lost}` : ''}.`,
  scoreIs: (score: number): string => `Score: ${score}.`,

  guide: {
    target: 'Points to win',
    rolling: 'On your turn, roll the die as often as you dare. Each roll adds to the turn’s total.',
    holding: 'Hold to bank that total and pass the die. Roll a 1 first, and the total is lost.',
    winning: (target: number): string =>
      `The first to ${target} wins. A total that gets you there is banked at once.`,
    rollKey: 'rolls',
    holdKey: 'holds',
  },

  analysis: {
    chances: 'Winning chances',
    solving: 'Working out every position…',
    failed: 'The chances could not be worked out. Reload the page to try again.',
    unsolved: 'Exact chances are known only for two players to 100, so this match has no curve.',
    method:
      'The chances are exact if both play perfectly from there on. A diamond marks a mistake.',
    curve: 'Winning chances, move by move',
    afterMove: (ply: number, name: string, chance: string): string =>
      `Move ${ply}: ${name} ${chance}`,
    toWin: (chance: string): string => `${chance} to win`,
    choice: (roll: string, hold: string): string =>
      `has ${roll} by rolling and ${hold} by holding.`,
    rollIsBest: 'Rolling is best.',
    holdIsBest: 'Holding is best.',
    luckAndSkill: 'Luck and skill',
    atStart: 'At the start',
    luck: 'Luck of the dice',
    ownMistakes: 'Own mistakes',
    theirMistakes: 'Rival’s mistakes',
    atEnd: 'At the end',
    mistakes: 'Mistakes',
    flawless: 'None: every decision was the best one.',
    did: {
      roll: (total: number): string => `rolled on at ${total}`,
      hold: (total: number): string => `held too soon, at ${total}`,
    },
    when: (move: number, mine: number, theirs: number): string =>
      `Move ${move} · score ${mine}–${theirs}`,
    timedOut: 'time ran out',
    cost: (chance: string): string => `cost ${chance}`,
  },
};
