import { newToken } from '../../../client/random.ts';
import { MAX_SEATS } from '../../../core/limits.ts';
import type { CommandOf } from '../../../core/table/schemas.ts';
import type { GameUi } from '../../games/board.ts';
import type { Stored } from '../../lib/storage.ts';
import { type SavedTable, updateSaved } from './saved-table.ts';

/** The command that seats a bot. One that this browser will play gets a token, saved first. */
export function botCommand(game: GameUi, saved: Stored<SavedTable>, bot: string): CommandOf<'bot'> {
  if (!game.browserBots?.runs(bot)) return { type: 'bot', bot };
  const token = newToken();
  updateSaved(saved, { bots: [...(saved.get().bots ?? []), token].slice(-MAX_SEATS) });
  return { type: 'bot', bot, token };
}
