import type { Refusal } from '../../core/refusal.ts';
import type { Settings, TournamentView } from '../../core/tournament/view.ts';
import type { GameUi } from '../games/board.ts';
import { t as common, gameName, textFor } from '../i18n/strings/index.ts';
import { language } from '../i18n/translate.ts';
import { finishText } from '../lib/stopwatch.ts';
import { botLevel } from '../table/session/position.ts';
import { refusalText } from '../ui/notice.tsx';
import { timeControlText } from '../ui/time-control.ts';
import { t } from './strings/index.ts';

export function whyRefused(refusal: Refusal): string {
  return refusalText(refusal, t().refusals);
}

/** "Swiss · Gomoku · 15×15 · 5 min + 3 sec" */
export function describeSettings(game: GameUi, { format, table }: Settings): string {
  return [
    t().formats[format],
    gameName(game),
    game.summary(table.options, table.seats),
    (table.firstTo ?? 1) > 1 && common().firstTo(table.firstTo ?? 1),
    table.throws && t().charts.throws(table.throws),
    timeControlText(table.clock),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function entrantName(game: GameUi, view: TournamentView, entrant: number): string {
  const { name = '', bot } = view.entrants[entrant] ?? {};
  if (bot === undefined) return name;
  return common().computerName(name.replace(bot, botLevel(game, bot)));
}

export function roundName({ format, rounds }: TournamentView, round: number): string {
  const toGo = format === 'knockout' && rounds ? rounds - round : -1;
  return textFor(t().lastRounds, `${toGo}`) ?? t().round(round);
}

/** "2½", or "1.67" for a share of a larger table. */
export function pointsText(points: number): string {
  if (points % 1 === 0.5) return `${Math.floor(points) || ''}½`;
  return points.toLocaleString(language.get(), { maximumFractionDigits: 2 });
}

/** Somebody who has solved nothing has no time. */
export function raceTimeText(ms: number | null | undefined): string {
  return ms ? finishText(ms) : '–';
}
