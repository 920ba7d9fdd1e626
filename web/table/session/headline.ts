import type { Result, Seat } from '../../../core/game.ts';
import type { View } from '../../../core/table/view.ts';
import type { GameUi } from '../../games/board.ts';
import { t, textFor } from '../../i18n/strings/index.ts';
import type { LiveTable } from './live-table.ts';
import { botLevel, matchName, playedMatch, seatName } from './position.ts';

/** How a table stands, in a few words. */
export interface Headline {
  readonly text: string;
  readonly detail?: string | null;
  readonly tone?: 'turn' | 'won' | 'offline';
}

export function tableHeadline(table: LiveTable): Headline {
  const { view, live } = table.standing.value;
  if (!table.hasConnected.value) return { text: t().connecting };
  if (!live) return { text: t().reconnecting, tone: 'offline' };
  const present = headline(table.game, view, table.mySeats.value, table.seat.value);
  const past = table.past.value;
  if (!past) return present;
  return { text: t().replaying(past.ply, view.match?.ply ?? 0), detail: present.text };
}

export function headline(
  game: GameUi,
  view: View,
  mySeats: readonly Seat[] = [],
  acting: Seat | null = null,
): Headline {
  if (view.result) return resultHeadline(game, view, view.result, mySeats);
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

function resultHeadline(
  game: GameUi,
  view: View,
  { winners, reason }: Result,
  mySeats: readonly Seat[],
): Headline {
  const detail = game.strings().reasons[reason] ?? textFor(t().reasons, reason);
  if (winners.length === 0) {
    const drawn = view.seats.length > 1 && reason !== 'called-off';
    return { text: drawn ? t().draw : t().over, detail };
  }
  const won = t().won(winners.map((seat) => matchName(game, view, seat)).join(' & '));
  const mine = mySeats.filter((seat) => playedMatch(view, seat));
  if (winners.some((seat) => mine.includes(seat))) {
    return { text: mine.length > 1 ? won : t().youWon, detail, tone: 'won' };
  }
  if (mine.length !== 1) return { text: won, detail };
  return { text: t().youLost, detail: detail ? `${won} · ${detail}` : won };
}
