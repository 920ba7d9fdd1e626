import type { View } from '../../../core/table/view.ts';
import type { GameUi } from '../../games/board.ts';
import { t } from '../../i18n/strings/index.ts';

/** What is played at a table, in a few words: "Strict · 15×15 · Renju". */
export function summaryOf(game: GameUi, { options, seats, strict, firstTo }: View): string {
  return [
    strict && t().strict,
    game.summary(options, seats.length),
    firstTo && t().firstTo(firstTo),
  ]
    .filter(Boolean)
    .join(' · ');
}
