import { seatsWhere, type View } from '../../../core/table/view.ts';
import type { GameUi } from '../../games/board.ts';
import { gameName } from '../../i18n/strings/index.ts';
import { seatName } from './position.ts';

/** "Ann – Bob". */
export function seatedNames(game: GameUi, view: View): string {
  return seatsWhere(view)
    .map((seat) => seatName(game, view, seat))
    .join(' – ');
}

/** "Gomoku: Ann – Bob", or the game alone while nobody is seated. */
export function tableTitle(game: GameUi, view: View): string {
  return [gameName(game), seatedNames(game, view)].filter(Boolean).join(': ');
}
