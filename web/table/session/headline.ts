import type { Seat } from '../../../core/game.ts';
import type { View } from '../../../core/table/view.ts';
import type { GameUi } from '../../games/board.ts';
import { t } from '../../i18n/strings/index.ts';
import { botLevel, seatName } from './position.ts';
import type { Table } from './table.ts';

/** How a table stands, in a few words. */
export interface Headline {
  readonly text: string;
  readonly detail?: string | null;
  readonly tone?: 'turn' | 'won' | 'offline';
}

/** The least that must be said. `parts/headline.ts` adds results and replays once it has loaded. */
export function turnHeadline(
  game: GameUi,
  view: View,
  mySeats: readonly Seat[] = [],
  acting: Seat | null = null,
): Headline {
  if (view.result) return { text: t().over };
  if (view.status === 'waiting' || !view.seats.some(Boolean)) {
    return { text: t().waitingFor(view.seats.filter((player) => !player).length) };
  }
  if (acting !== null && view.turn.includes(acting)) {
    return {
      text: mySeats.length > 1 ? t().yourTurnAs(seatName(game, view, acting)) : t().yourTurn,
      detail: game.prompt?.(view.state, acting),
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

export function liveHeadline(table: Table, describe = turnHeadline): Headline {
  const { view, live } = table.standing.value;
  if (!table.greeted.value) return { text: t().connecting };
  if (!live) return { text: t().reconnecting, tone: 'offline' };
  return describe(table.game, view, table.mySeats.value, table.seat.value);
}
