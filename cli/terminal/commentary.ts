import type { Connection, News, Standing } from '../../client/types.ts';
import { checkThrow, diceFaults } from '../../core/dice/check.ts';
import type { ChatLine } from '../../core/protocol.ts';
import type { TableEvent } from '../../core/table/events.ts';
import type { View } from '../../core/table/view.ts';
import { counted, describeResult } from '../words.ts';
import { namesOf } from './picture.ts';

export interface Commentary {
  /** Throws that have passed their check since the connection opened. */
  checked: number;
  /** The first warning, which stays on the screen. */
  warning: string | null;
  stop(): void;
}

/** Tells what happens at a table a line at a time, and checks every throw as it lands. */
export function commentate(connection: Connection, say: (line: string) => void): Commentary {
  const tally: Commentary = { checked: 0, warning: null, stop: connection.subscribe(follow) };
  let { live: wasLive, chat: told } = connection.standing();

  function tell(news: News): void {
    if (news.type === 'reactions') return;
    const { before, after, pledge } = news;
    if (news.type === 'view') {
      const missed = (after.dice?.thrown ?? 0) - (before.dice?.thrown ?? 0);
      if (missed > 0)
        say(`${counted(missed, 'throw')} went unseen. "tableside verify" checks them.`);
      return;
    }
    const { event } = news;
    const line = describeEvent(event, before, after);
    if (line) say(line);
    if (event.type !== 'moved' || !event.dice) return;
    const fault = before.dice ? checkThrow(after.id, before.dice, event, pledge) : 'no-proof';
    if (!fault) {
      tally.checked++;
      return;
    }
    const warning = `WARNING: the dice of move ${after.match?.ply} fail their check. ${diceFaults[fault]}`;
    tally.warning ??= warning;
    say(warning);
  }

  function follow({ live, farewell, chat }: Standing, news?: News): void {
    if (live !== wasLive && !farewell) say(live ? 'Live again.' : 'Connection lost. Reconnecting.');
    wasLive = live;
    if (news) tell(news);
    // A fresh view brings copies of the lines that were already told.
    const isNew = (line: ChatLine): boolean =>
      !told.some(
        ({ at, seat, text }) => at === line.at && seat === line.seat && text === line.text,
      );
    if (chat !== told) for (const { name, text } of chat.filter(isNew)) say(`<${name}> ${text}`);
    told = chat;
  }

  return tally;
}

function describeEvent(event: TableEvent, before: View, after: View): string | null {
  const name = 'seat' in event && (after.seats[event.seat] ?? before.seats[event.seat])?.name;
  switch (event.type) {
    case 'sat':
      return `${name} sat down.`;
    case 'left':
      return `${name} left.`;
    case 'started':
      return `Match ${after.match?.number} has begun.`;
    case 'moved': {
      const dice = event.dice ? ` ${event.dice.map((face) => `[${face}]`).join('')}` : '';
      const late = event.timedOut ? ' (out of time)' : '';
      return `${after.match?.ply}. ${name}: ${event.move}${dice}${late}`;
    }
    case 'retired':
      return `${name} is out of the match.`;
    case 'ended':
      return describeResult(event.result, namesOf(after));
    case 'declined':
      return `${name} ${event.seat === before.offer?.by ? 'withdrew' : 'declined'} the ${before.offer?.kind}.`;
    case 'tookBack':
      return `Taken back to move ${event.ply}.`;
    default:
      return null;
  }
}
