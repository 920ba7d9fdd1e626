import type { Seat } from '../../../core/game.ts';
import type { Participant } from '../../../core/participants.ts';
import { type MatchResult, verdictOf } from '../../../core/results.ts';
import { seatsWhere, type View } from '../../../core/table/view.ts';
import type { GameUi } from '../../games/board.ts';
import { t, textFor } from '../../i18n/strings/index.ts';
import type { LiveTable } from './live-table.ts';
import { botLevel, nameIn, seatName } from './position.ts';

/** How a table stands, in a few words. */
export interface Headline {
  readonly text: string;
  readonly detail?: string | null;
  readonly tone?: 'turn' | 'won' | 'offline';
}

export function tableHeadline(table: LiveTable): Headline {
  const { view, live, role } = table.standing.value;
  if (!table.hasConnected.value) return { text: t().connecting };
  if (!live) return { text: t().reconnecting, tone: 'offline' };
  const present = headline(table.game, view, table.mySeats.value, table.seat.value, role.people);
  const past = table.past.value;
  if (!past) return present;
  const isDue = present.tone === 'turn';
  return { text: past.title, detail: (!isDue && past.detail) || present.text };
}

export function headline(
  game: GameUi,
  view: View,
  mySeats: readonly Seat[] = [],
  acting: Seat | null = null,
  myPeople: readonly string[] = [],
): Headline {
  if (view.result) {
    const endsSeries = Boolean(view.series?.winner);
    return resultHeadline(game, view.result, view.match?.players ?? [], myPeople, endsSeries);
  }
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

/** Who won a match and why. `myPeople` are those who are called "you". */
export function resultHeadline(
  game: GameUi,
  result: MatchResult,
  players: readonly Participant[],
  myPeople: readonly string[] = [],
  endsSeries = false,
): Headline {
  const why = game.strings().reasons[result.reason] ?? textFor(t().reasons, result.reason);
  const best = result.people[0] ?? [];
  const names = best.map((person) => nameIn(game, players, person));
  const before = (text: string): string => (why ? `${text} · ${why}` : text);
  const verdict = verdictOf(result);
  if (result.uncounted) return { text: t().noWinner, detail: t().uncounted[result.uncounted] };
  if (verdict === 'tally') return { text: t().over, detail: t().aloneDetail };
  if (verdict === 'tie') {
    if (result.winners.length === 0) return { text: t().draw, detail: why };
    return { text: t().tie, detail: before(t().shareFirst(names)) };
  }
  if (verdict !== 'win') return { text: t().over, detail: why };

  const won = (endsSeries ? t().wonSeries : t().won)(names[0] ?? '');
  const mine = players.filter(({ person }) => myPeople.includes(person));
  if (mine.some(({ person }) => person === best[0])) {
    const youWon = endsSeries ? t().youWonSeries : t().youWon;
    return { text: mine.length > 1 ? won : youWon, detail: why, tone: 'won' };
  }
  return mine.length === 1
    ? { text: t().youLost, detail: before(won) }
    : { text: won, detail: why };
}
