import type { Seat } from '../../../core/game.ts';
import type { Participant } from '../../../core/participants.ts';
import { type MatchResult, verdictOf } from '../../../core/results.ts';
import type { View } from '../../../core/table/view.ts';
import type { GameUi } from '../../games/board.ts';
import { t, textFor } from '../../i18n/strings/index.ts';
import { t as tableWords } from '../strings/index.ts';
import type { LiveTable } from './live-table.ts';
import { nameIn } from './position.ts';
import { troubleText } from './trouble.ts';
import { type Headline, turnHeadline } from './turn-headline.ts';

export function tableHeadline(table: LiveTable): Headline {
  const { view, live, role } = table.standing.value;
  const detail = troubleText(table.standing.value);
  if (!table.hasConnected.value) return { text: t().connecting, detail };
  if (!live) return { text: t().reconnecting, detail, tone: 'offline' };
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
  return turnHeadline(game, view, mySeats, acting);
}

/** Who won a match and why. `myPeople` are those who are called "you". */
export function resultHeadline(
  game: GameUi,
  result: MatchResult,
  players: readonly Participant[],
  myPeople: readonly string[] = [],
  endsSeries = false,
): Headline {
  const words = tableWords().result;
  const why = game.strings().reasons[result.reason] ?? textFor(words.reasons, result.reason);
  const best = result.people[0] ?? [];
  const names = best.map((person) => nameIn(game, players, person));
  const before = (text: string): string => (why ? `${text} · ${why}` : text);
  const verdict = verdictOf(result);
  if (result.uncounted) return { text: words.noWinner, detail: words.uncounted[result.uncounted] };
  if (verdict === 'tally') return { text: t().over, detail: words.aloneDetail };
  if (verdict === 'tie') {
    if (result.winners.length === 0) return { text: words.draw, detail: why };
    return { text: words.tie, detail: before(words.shareFirst(names)) };
  }
  if (verdict !== 'win') return { text: t().over, detail: why };

  const won = (endsSeries ? words.wonSeries : words.won)(names[0] ?? '');
  const mine = players.filter(({ person }) => myPeople.includes(person));
  if (mine.some(({ person }) => person === best[0])) {
    const youWon = endsSeries ? words.youWonSeries : words.youWon;
    return { text: mine.length > 1 ? won : youWon, detail: why, tone: 'won' };
  }
  return mine.length === 1
    ? { text: words.youLost, detail: before(won) }
    : { text: won, detail: why };
}
