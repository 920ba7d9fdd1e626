import type { Result, Seat } from '../../../core/game.ts';
import type { View } from '../../../core/table/view.ts';
import type { GameUi } from '../../games/board.ts';
import { t, wordFor } from '../../i18n/strings/index.ts';
import { type Headline, liveHeadline, turnHeadline } from './headline.ts';
import { matchName, playedMatch } from './position.ts';
import type { Table } from './table.ts';

export function headline(
  game: GameUi,
  view: View,
  mySeats: readonly Seat[] = [],
  acting: Seat | null = null,
): Headline {
  if (view.result) return resultHeadline(game, view, view.result, mySeats);
  return turnHeadline(game, view, mySeats, acting);
}

export function tableHeadline(table: Table): Headline {
  const { view, live } = table.standing.value;
  const present = liveHeadline(table, headline);
  const past = table.past.value;
  if (!past || !live) return present;
  return { text: t().replaying(past.ply, view.match?.ply ?? 0), detail: present.text };
}

function resultHeadline(
  game: GameUi,
  view: View,
  { winners, reason }: Result,
  mySeats: readonly Seat[],
): Headline {
  const detail = game.words().reasons[reason] ?? wordFor(t().reasons, reason);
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
