import type { Seat } from '../game.ts';
import { isRefused } from '../refusal.ts';
import { accept, decline, offer } from './commands/offers.ts';
import { callOff, endDropIn, move, resign } from './commands/play.ts';
import { leave, remove, reopen, seatBot, sit, startEarly } from './commands/seats.ts';
import { apply, type Draft, type Outcome, withSecrets } from './draft.ts';
import { endIfTooLong, eventShare } from './match.ts';
import { refuse } from './refusals.ts';
import type { Command } from './schemas.ts';
import { seatOf } from './secrets.ts';

const KEPT_CHAT_LINES = 30;

/**
 * Judges a command from the holder of the token with this hash. Who may do what is settled here
 * and nowhere else.
 */
export function decide(draft: Draft, hash: string | null, command: Command): Outcome {
  // These are free to repeat, so a losing player could run the match into its limit with them.
  const isFiller = command.type === 'offer' || command.type === 'configure';
  if (isFiller && eventShare(draft.view) >= 0.5) return refuse('match-too-long');
  const outcome = authorise(draft, hash, command);
  return isRefused(outcome) ? outcome : endIfTooLong(hear(outcome, hash));
}

/** Notes that a player has shown up for the match, which lets their clock run. */
export function hear(draft: Draft, hash: string | null): Draft {
  const seat = seatOf(draft.secrets, hash);
  const isNews = seat !== null && draft.view.status === 'playing' && !draft.view.seats[seat]?.heard;
  return isNews ? apply(draft, { type: 'heard', seat }) : draft;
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
    case 'configure': {
      const { listed = view.listed, analysis = view.analysis } = command;
      return asHost(() =>
        view.strict && analysis
          ? refuse('strict-table')
          : apply(draft, { type: 'configured', listed, analysis }),
      );
    }
    case 'invitation':
      return asHost(() => ({ ...draft, done: { invite: secrets.invite } }));
    case 'delete':
      return asHost(() => draft);
  }
}

function say(draft: Draft, seat: Seat, text: string): Draft {
  const line = { seat, name: draft.view.seats[seat]?.name ?? '', text, at: draft.now };
  return withSecrets(draft, { chat: [...draft.secrets.chat, line].slice(-KEPT_CHAT_LINES) });
}
