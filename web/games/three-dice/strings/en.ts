import { threeDiceRefusals } from '../../../../core/games/three-dice/refusals.ts';

const GROUPS = ['Pair of', 'Three', 'Four', 'Five'];

export default {
  refusals: threeDiceRefusals,
  reasons: { points: 'Most points', 'last-player': 'The others left', stopped: 'Stopped' },
  bots: { thrower: 'Thrower' },
  moveExample: 'roll',
  roll: 'Roll',
  stop: 'Stop',
  summary: (dice: number, rounds: number) =>
    `${dice} dice · ${rounds} ${rounds === 1 ? 'round' : 'rounds'}`,
  soloSummary: (dice: number) => `${dice} dice`,
  round: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
  plays: (count: number) => `Plays: ${count}`,
  group: (size: number, face: number) => `${GROUPS[size - 2]} ${face}s`,
  alike: (kind: string, face: number) => `${kind}, ${face}s`,
  straight: (low: number, high: number) => `Straight, ${low} to ${high}`,
  sum: (total: number) => `Sum of ${total}`,
  kindsOfThree: { alike: 'Three of a kind', straight: 'Straight', group: 'Pair', sum: 'Sum' },
  kinds: { alike: 'All alike', straight: 'Straight', group: 'Group', sum: 'Sum' },
  columns: { hand: 'Hand', thrown: 'Thrown', chance: 'Chance' },
  bestHandScores: 'The best hand scores',
  best: 'Best',
  toThrow: 'To throw',
  threw: (name: string, dice: string, hand: string) => `${name} threw ${dice}: ${hand}.`,
  leads: 'The best so far.',
  wonBy: (round: number, hand: string) => `Round ${round} is won with: ${hand}.`,
  stopped: (name: string) => `${name} stopped.`,

  guide: {
    dice: 'Dice',
    round:
      'Everyone throws once a round. The best hand scores a point, and so do all who tie with it.',
    ranking: 'From the best down:',
    ties: 'Within a kind the higher wins: a group by its size, then its face, then the other dice. A straight does not wrap from 6 to 1.',
    end: 'Most points after the last round wins. Alone, you throw for as long as you like.',
    keys: 'Keys: R rolls. Alone, S stops.',
  },
};
