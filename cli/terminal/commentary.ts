import type { Connection } from '../../client/types.ts';
import type { ChatLine } from '../../core/protocol.ts';
import type { TableEvent } from '../../core/table/events.ts';
import type { View } from '../../core/table/view.ts';
import { describeResult } from '../words.ts';
import { type DiceWatch, watchDice } from './dice-watch.ts';
import { namesOf } from './picture.ts';

export interface Commentary {
  readonly dice: DiceWatch;
  stop(): void;
}

/** Tells what happens at a table a line at a time, warnings about its dice included. */
export function commentate(
  connection: Connection,
  origin: string,
  say: (line: string) => void,
): Commentary {
  let { live: wasLive, chat: told } = connection.standing();
  const dice = watchDice(origin, connection.standing().view.id, say);
  // A fresh view brings copies of the lines that were already told.
  const isNew = (line: ChatLine): boolean =>
    !told.some(({ at, seat, text }) => at === line.at && seat === line.seat && text === line.text);

  const stop = connection.subscribe(({ live, farewell, chat }, news) => {
    if (live !== wasLive && !farewell) say(live ? 'Live again.' : 'Connection lost. Reconnecting.');
    wasLive = live;
    const line = news?.type === 'event' && describeEvent(news.event, news.before, news.after);
    if (line) say(line);
    if (news) dice.hear(news);
    if (chat !== told) for (const { name, text } of chat.filter(isNew)) say(`<${name}> ${text}`);
    told = chat;
  });
  return { dice, stop };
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
