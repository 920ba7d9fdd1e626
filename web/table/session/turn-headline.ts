import type { Seat } from '../../../core/game.ts';
import { seatsWhere, type View } from '../../../core/table/view.ts';
import type { GameUi } from '../../games/board.ts';
import { t } from '../../i18n/strings/index.ts';
import { botLevel, seatName } from './position.ts';

/** How a table stands, in a few words. */
export interface Headline {
  readonly text: string;
  readonly detail?: string | null;
  readonly tone?: 'turn' | 'won' | 'offline';
}

/** Whose turn it is. A table page can say this much before its controls have loaded. */
export function turnHeadline(
  game: GameUi,
  view: View,
  mySeats: readonly Seat[],
  acting: Seat | null,
): Headline {
  if (view.result) return { text: t().over };
  if (view.status === 'waiting' || !view.seats.some(Boolean)) {
    return { text: t().waitingFor(view.seats.filter((player) => !player).length) };
  }
  if (acting !== null && view.turn.includes(acting)) {
    const detail = game.prompt?.(view.state, acting);
    if (seatsWhere(view).length === 1) return { text: t().alone, detail };
    return {
      text: mySeats.length > 1 ? t().yourTurnAs(seatName(game, view, acting)) : t().yourTurn,
      detail,
      tone: 'turn',
    };
  }
  const [seat, another] = view.turn;
  if (seat === undefined || another !== undefined) return { text: t().severalToMove };
  const player = view.seats[seat];
  if (player?.bot) return { text: t().computersTurn, detail: botLevel(game, player.bot) };
  const name = seatName(game, view, seat);
  return { text: player?.heard ? t().turnOf(name) : t().waitingToArrive(name) };
}
