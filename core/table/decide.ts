import type { Seat } from '../game.ts';
import { isRefused } from '../refusal.ts';
import { configure } from './commands/configure.ts';
import { accept, decline, offer } from './commands/offers.ts';
import { callOff, drop, endDropIn, move, resign } from './commands/play.ts';
import { leave, remove, rename, reopen, seatBot, sit, startEarly } from './commands/seats.ts';
import { apply, type Draft, type Outcome } from './draft.ts';
import { hasRoomForExtras } from './length.ts';
import { refuse } from './refusals.ts';
import type { Command } from './schemas.ts';
import { seatOf } from './secrets.ts';
import { isAwaited } from './view.ts';

const EXTRAS: readonly Command['type'][] = ['offer', 'configure', 'rename'];

/**
 * Judges a command from the holder of the token with this hash. Who may do what at the table is
 * settled here and nowhere else. Who may speak to its audience is for `AudienceChannel`.
 */
export function decide(draft: Draft, hash: string | null, command: Command): Outcome {
  if (EXTRAS.includes(command.type) && !hasRoomForExtras(draft.view))
    return refuse('match-too-long');
  if (draft.view.tournament && isForOrganiser(command)) return refuse('tournament-table');
  const outcome = authorise(draft, hash, command);
  return isRefused(outcome) ? outcome : hear(outcome, hash);
}

/** Who plays at a tournament's table, under what name and how often, is not up to its players. */
function isForOrganiser(command: Command): boolean {
  if (command.type === 'offer') return command.kind === 'rematch';
  return ['leave', 'rename', 'call-off', 'drop'].includes(command.type);
}

/** Notes that a player has shown up for the match, which lets their clock run. */
export function hear(draft: Draft, hash: string | null): Draft {
  const seat = seatOf(draft.secrets, hash);
  const player = seat !== null && draft.view.status === 'playing' && draft.view.seats[seat];
  return player && isAwaited(player, draft.now) ? apply(draft, { type: 'heard', seat }) : draft;
}

function authorise(draft: Draft, hash: string | null, command: Command): Outcome {
  const { view, secrets } = draft;
  const isCurrent = !('match' in command) || command.match === (view.match?.number ?? 0);

  const asHost = (act: () => Outcome): Outcome => {
    if (hash !== secrets.hostHash) return refuse('not-host');
    return isCurrent ? act() : refuse('stale-match');
  };
  const asPlayer = (act: (seat: Seat) => Outcome): Outcome => {
    const seat = seatOf(secrets, hash);
    if (seat === null) return refuse('not-seated');
    return isCurrent ? act(seat) : refuse('stale-match');
  };

  switch (command.type) {
    case 'nudge':
    case 'react':
    case 'say':
    case 'show':
      return draft;
    case 'sit':
      return hash === null ? refuse('no-token') : sit(draft, hash, command);

    case 'move':
      return asPlayer((seat) => move(draft, seat, command));
    case 'leave':
      return asPlayer((seat) => leave(draft, seat));
    case 'resign':
      return asPlayer((seat) => resign(draft, seat));
    case 'call-off':
      return asPlayer((seat) => callOff(draft, seat));
    case 'drop':
      return asPlayer((seat) => drop(draft, seat, command.seat));
    case 'rename':
      return asPlayer((seat) => rename(draft, seat, command.name));
    case 'offer':
      return asPlayer((seat) => offer(draft, seat, command));
    case 'accept':
      return asPlayer((seat) => accept(draft, seat, command.offer));
    case 'decline':
      return asPlayer((seat) => decline(draft, seat, command.offer));
    case 'chat':
      return asPlayer((seat) => say(draft, seat, command.text));

    case 'bot':
      return asHost(() => seatBot(draft, command));
    case 'start':
      return asHost(() => startEarly(draft));
    case 'end':
      return asHost(() => endDropIn(draft));
    case 'remove':
      return asHost(() => remove(draft, command.seat));
    case 'reopen':
      return asHost(() => reopen(draft, command.seat));
    case 'configure':
      return asHost(() => configure(draft, command));
    case 'invitation':
      return asHost(() => ({ ...draft, done: { invite: secrets.invite } }));
    case 'clear-chat':
    case 'silence':
    case 'unsilence':
    case 'commentator':
    case 'delete':
      return asHost(() => draft);
  }
}

function say(draft: Draft, seat: Seat, text: string): Draft {
  const { seats } = draft.view;
  const { person = '', name = '' } = seats[seat] ?? {};
  // Whoever has had their seat offered again is not at the table.
  const readers = seats.flatMap((player) => (player && !player.reopened ? player.person : []));
  return { ...draft, said: { line: { person, seat, name, text, at: draft.now }, readers } };
}
