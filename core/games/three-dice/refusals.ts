import { refuser } from '../../refusal.ts';

export const threeDiceRefusals = {
  'unknown-move': 'The move is "roll". Playing alone, you can also "stop".',
  'not-your-turn': 'It is not your turn to throw.',
  'not-alone': 'Only a lone player can stop. This match ends after its last round.',
} as const;

export const refuse = refuser(threeDiceRefusals);
