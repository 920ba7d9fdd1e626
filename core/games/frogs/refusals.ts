import { refuser } from '../../refusal.ts';

export const frogsRefusals = {
  'frogs-unknown-move': 'A move is the number of a frog\'s stone, "undo" or "restart".',
  'frogs-no-such-stone': 'There is no stone with that number. They count from 1 at the left.',
  'frogs-no-frog': 'There is no frog on that stone.',
  'frogs-blocked': 'That frog is blocked. It needs a free stone one or two places ahead.',
  'frogs-nothing-to-undo': 'There is no move to undo.',
  'frogs-out-of-moves': 'You have used up your moves for this race.',
  'frogs-not-racing': 'You are not in this race.',
  'frogs-over': 'The puzzle is over.',
} as const;

export const refuse = refuser(frogsRefusals);
