import { refuser } from '../refusal.ts';

/** What a client refuses by itself. A page loads these first, and the server's only later. */
export const clientRefusals = {
  'not-seated': 'Only a seated player can do that.',
  'not-in-match': 'You are out of this match.',
  'not-playing': 'No match is being played.',
  offline: 'You are not connected. Nothing was sent.',
  'move-pending': 'Your previous move is still on its way.',
  'connection-lost': 'The connection broke before the answer came.',
  'timed-out': 'No answer came in time. Please try again.',
  'quota-spent': "The service has used up today's allowance. It is back at 00:00 UTC.",
  'server-error': 'The server could not do that. Please try again.',
  'nonce-dropped': 'The dice failed a check: the server seated you without your random number.',
} as const;

export const refuse = refuser(clientRefusals);
