import type { Move } from '../../../core/game.ts';
import type { GameUi } from '../../games/board.ts';
import { announce } from '../../lib/announce.ts';
import type { LiveTable } from './live-table.ts';
import { seatName } from './position.ts';

/** Tells screen readers each move and throw, and the latest one after a break in the connection. */
export function narrate({ game, connection, mySeats }: LiveTable): void {
  connection.subscribe((_standing, news) => {
    if (!news || news.type === 'reactions') return;
    const { before, after } = news;
    if (news.type === 'event') {
      const { event } = news;
      if (event.type !== 'moved') return;
      // In a race, all of the rivals' moves would drown out the listener's own.
      const isRacing =
        before.limitAt === null && before.turn.length > 1 && mySeats.value.length > 0;
      const describe =
        isRacing && !mySeats.value.includes(event.seat) ? game.narrateRival : game.narrate;
      const text = describe?.(event, seatName(game, before, event.seat), after.state, before.state);
      if (text) announce(text);
      return;
    }
    const last = after.match?.recent.at(-1);
    if (last && after.match?.ply !== before.match?.ply) {
      announce(moveText(game, seatName(game, after, last.seat), last));
    }
  });
}

/** A move in words, where the positions around it are not at hand. */
export function moveText(game: GameUi, name: string, move: Move): string {
  return [`${name}:`, game.label(move), ...(move.dice ?? [])].join(' ');
}
