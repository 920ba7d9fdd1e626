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
  sides: (left: number, right: number): string =>
    left === right ? `${left} a side` : `${left} against ${right}`,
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
  awaitingRacers: 'Waiting for the other racers',
  getReady: 'Get ready…',
  go: 'Go!',
  gaveUp: 'Gave up',
  endsIn: 'Ends in',
  place: (place: number): string => `${place}${['st', 'nd', 'rd'][place - 1] ?? 'th'}`,
  finishedAs: (place: string): string => `${place} place.`,
  hintHop: (stone: number): string => `Move the frog on stone ${stone}.`,
  hintUndo: (count: number): string => `This is a dead end. Undo ${moveCount(count)}.`,
  solvedIn: (time: string): string => `Solved in ${time}.`,
  solvedBy: (name: string, time: string): string => `${name} won in ${time}.`,
  rivalAt: (name: string, percent: number): string => `${name} is ${percent}% of the way.`,
  rivalBackAt: (name: string, percent: number): string => `${name} is back at ${percent}%.`,
  newBest: 'Your best time!',

  guide: {
    level: 'Level',
    ownSides: 'Any numbers of frogs…',
    left: 'On the left',
    right: 'On the right',
    goal: 'Swap the two groups: bring every frog to the far end of the row. Par is the fewest moves that can do it.',
    moving:
      'Tap a frog. It steps onto the free stone ahead, or jumps over one frog or rock onto a free stone. It never goes back, and never lands on a rock.',
    racing:
      'With company it is a race, with no hints. It starts after a countdown and ranks everyone by time. Your best times stay on this device, and a go with a hint does not count.',
    stoneKeys: 'Stones 1 to 11',
  },
};
