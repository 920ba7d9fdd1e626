import { diceChecker, type FaultSource } from '../../client/dice-checker.ts';
import { checkpointOf } from '../../client/dice-checkpoint.ts';
import { checkedThrows, type Doubt, progressFrom } from '../../client/dice-progress.ts';
import { fetchEvents } from '../../client/http.ts';
import type { Connection } from '../../client/types.ts';
import { diceFaults } from '../../core/dice/check.ts';
import type { Fault } from '../../core/records/audit.ts';
import type { ChatLine } from '../../core/table/chat.ts';
import type { TableEvent } from '../../core/table/events.ts';
import type { View } from '../../core/table/view.ts';
import { counted, describeResult } from '../words.ts';

const FAULTS: Record<Fault, string> = {
  ...diceFaults,
  rewritten: "The server's account differs from one that it gave earlier.",
  'nonce-dropped': 'The server gave a seat and left out the nonce that was sent for it.',
};

const DOUBTS: Record<Doubt['kind'], string> = {
  roll: 'your seat rolled without the nonce sent from here. That is fine if you rolled elsewhere.',
  sit: 'you were seated without the nonce sent from here. That is fine if you sat down elsewhere.',
  restore: 'the server says that it was restored from a backup, so its dice have a new secret.',
};

export interface Commentary {
  readonly dice: {
    /** Throws that have passed their check since the connection opened. */
    checked: number;
    /** The first warning, which stays on the screen. */
    warning: string | null;
    caughtUp(): Promise<unknown>;
  };
  stop(): void;
}

/** Describes what happens at a table a line at a time, warnings about its dice included. */
export function commentate(
  connection: Connection,
  origin: string,
  say: (line: string) => void,
): Commentary {
  let { live: wasLive, chat: shown } = connection.standing();
  const { view } = connection.standing();
  const start = checkpointOf(view);
  const checker =
    start &&
    diceChecker(progressFrom(start), {
      fetchEvents: (after, upTo) => fetchEvents(origin, view.id, after, upTo),
      onProgress(progress) {
        dice.checked = checkedThrows(progress);
      },
      onFault(fault, source) {
        const warning = `WARNING: ${describeSource(source)} fail their check. ${FAULTS[fault]}`;
        dice.warning ??= warning;
        say(warning);
      },
      onDoubt: ({ kind }) => say(`Note: ${DOUBTS[kind]}`),
      onUnchecked: (throws) =>
        say(`${counted(throws, 'throw')} from the break could not be checked yet.`),
    });
  const dice: Commentary['dice'] = {
    checked: 0,
    warning: null,
    caughtUp: async () => checker?.caughtUp(),
  };
  // A fresh view brings copies of the lines that were already shown.
  const isNew = (line: ChatLine): boolean =>
    !shown.some(({ at, seat, text }) => at === line.at && seat === line.seat && text === line.text);

  const unsubscribe = connection.subscribe((standing, news) => {
    const { live, closeReason, chat } = standing;
    if (live !== wasLive && !closeReason)
      say(live ? 'Live again.' : 'Connection lost. Reconnecting.');
    wasLive = live;
    const line = news?.type === 'event' && describeEvent(news.event, news.before, news.after);
    if (line) say(line);
    checker?.onChange(standing, news);
    if (chat !== shown) for (const { name, text } of chat.filter(isNew)) say(`<${name}> ${text}`);
    shown = chat;
  });
  return {
    dice,
    stop() {
      unsubscribe();
      checker?.stop();
    },
  };
}

function describeSource(source: FaultSource): string {
  if (source === 'view') return 'the dice';
  return source === 'missed' ? 'the dice thrown during the break' : `the dice of move ${source}`;
}

function describeEvent(event: TableEvent, before: View, after: View): string | null {
  const name = 'seat' in event && (after.seats[event.seat] ?? before.seats[event.seat])?.name;
  switch (event.type) {
    case 'sat':
      return `${name} sat down.`;
    case 'left':
      return event.removed ? `${name} was removed by the host.` : `${name} left.`;
    case 'renamed':
      return `${before.seats[event.seat]?.name} is now called ${name}.`;
    case 'started':
      return `Match ${after.match?.number} has begun.`;
    case 'moved': {
      const dice = event.dice ? ` ${event.dice.map((face) => `[${face}]`).join('')}` : '';
      const late = event.timedOut ? ' (out of time)' : event.away ? ' (away)' : '';
      return `${after.match?.ply}. ${name}: ${event.move}${dice}${late}`;
    }
    case 'retired':
      return `${name} is out of the match.`;
    case 'ended':
      return describeResult(event.result, after.match?.players);
    case 'declined':
      return `${name} ${event.seat === before.offer?.by ? 'withdrew' : 'declined'} the ${before.offer?.kind}.`;
    case 'tookBack':
      return `Taken back to move ${event.ply}.`;
    default:
      return null;
  }
}
