import { frogsRefusals } from '../../../../core/games/frogs/refusals.ts';

const moveCount = (count: number): string => `${count} ${count === 1 ? 'move' : 'moves'}`;

export default {
  refusals: frogsRefusals,
  reasons: {
    solved: 'Frogs swapped',
    unsolved: 'Left unsolved',
    'last-player': 'Everyone else left',
  },
  bots: {},
  moveExample: '3, undo',
  classic: 'Classic',
  level: (id: string): string => `Level ${id}`,
  soloPrompt: 'Swap the two groups of frogs',
  racePrompt: 'Be the first to swap your frogs',
  time: 'Time',
  moves: 'Moves',
  par: 'Par',
  best: 'Best',
  undo: 'Undo',
  restart: 'Restart',
  hint: 'Hint',
  nextLevel: 'Next level',
  pond: 'Your stones',
  stone: (number: number): string => `Stone ${number}`,
  sights: { '>': 'frog facing right', '<': 'frog facing left', '.': 'free', '#': 'rock' },
  canReach: (frog: string, stone: number): string => `${frog}, can go to ${stone}`,
  hopped: (from: number, to: number): string => `${from} to ${to}.`,
  moveCount,
  stuck: 'Stuck!',
  wayOut: 'Undo or restart.',
  winner: 'Winner!',
  hintHop: (stone: number): string => `Move the frog on stone ${stone}.`,
  hintUndo: (count: number): string => `This is a dead end. Undo ${moveCount(count)}.`,
  solvedIn: (time: string): string => `Solved in ${time}.`,
  newBest: 'Your best time!',
};
