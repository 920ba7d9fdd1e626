import { refuser } from '../refusal.ts';
import { clientRefusals } from './client-refusals.ts';

/** Everything that can be refused without asking a game's rules. */
export const tableRefusals = {
  ...clientRefusals,
  malformed: 'That request could not be understood.',
  'too-large': 'That request is too large.',
  'too-fast': 'Too many requests. Wait a moment and try again.',
  'too-many-connections': 'There are too many connections just now. Try again later.',
  'no-token': 'Send your token as "Authorization: Bearer <token>".',
  'no-greeting': 'Send "hello" first.',
  'no-upgrade': 'This address takes WebSocket connections only.',
  'no-table': 'There is no such table.',
  'no-route': 'There is nothing at this address.',
  'no-match': 'There is no such match.',
  'unknown-game': 'There is no such game.',
  'bad-options': 'This game has no such options.',
  'bad-seat-count': 'This game cannot be played with that many seats.',
  'unknown-bot': 'That computer player is not on offer at this table.',
  'bot-needs-token': "That computer player runs in the host's browser, with a token of its own.",
  'not-invited': 'You need the invitation link to sit at this table.',
  'not-host': 'Only the host can do that.',
  removed: 'The host has removed you from this table. You need a new invitation to sit again.',
  'table-full': 'Every seat is taken.',
  'empty-seat': 'Nobody sits there.',
  'too-few-players': 'More players are needed first.',
  'match-under-way': 'That cannot be done during a match.',
  'match-too-long': 'This match has run too long for that.',
  'series-under-way': 'That cannot be changed until the series is over.',
  'not-yet': 'The match has not begun yet. Wait for the countdown.',
  'offer-paused': 'That offer was just turned down. Wait a little before you make it again.',
  'no-next-level': 'There is no next level.',
  'open-table': 'That is not done at a table where people come and go.',
  'stale-ticket': 'The game has moved on since you chose that move.',
  'stale-match': 'That was meant for another match.',
  'stale-offer': 'The game has moved on since that offer.',
  'offer-open': 'Another offer is waiting for an answer.',
  'not-your-offer': 'That offer is not yours to answer.',
  'time-up': 'Your time has run out.',
  'no-draw': 'There is nobody here who can agree to a draw.',
  'no-takeback': 'There is no move to take back. Dice are never taken back.',
  'strict-table': 'A strict table has no takebacks, hints or live analysis.',
  'everyone-came': 'Everyone has shown up, so the match cannot be called off.',
  'not-drop-in': 'This match ends by its own rules.',
  'not-absent': 'That player has not been away for five minutes.',
  'within-time': 'That player still has time on the clock, so the seat stays theirs.',
  'server-error': 'The server could not do that. Please try again.',
} as const;

export type TableRefusalCode = keyof typeof tableRefusals;

export const refuse = refuser(tableRefusals);
