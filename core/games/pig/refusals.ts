import { refuser } from '../../refusal.ts';

export const pigRefusals = {
  'pig-unknown-move': 'A move is "roll" or "hold".',
  'pig-not-your-die': 'Somebody else has the die.',
  'pig-over': 'The race is over.',
} as const;

export const refuse = refuser(pigRefusals);
