import { seatsWhere, type View } from '../../../core/table/view.ts';
import type { GameUi } from '../../games/board.ts';
import { gameName } from '../../i18n/strings/index.ts';
import { seatName } from './position.ts';

/** "Gomoku: Ann – Bob", or the game alone while nobody is seated. */
export function tableTitle(game: GameUi, view: View): string {
  const names = seatsWhere(view).map((seat) => seatName(game, view, seat));
  return [gameName(game), names.join(' – ')].filter(Boolean).join(': ');
}
