import { newToken } from '../../../client/random.ts';
import { MAX_SEATS } from '../../../core/limits.ts';
import type { CommandOf } from '../../../core/schemas.ts';
import type { GameUi } from '../../games/board.ts';
import type { Stored } from '../../lib/storage.ts';
import { type Keys, updateKeys } from './memory.ts';

/** The command that seats a bot. One that this browser will play gets a token, saved first. */
export function botCommand(game: GameUi, keys: Stored<Keys>, bot: string): CommandOf<'bot'> {
  if (!game.browserBots?.runs(bot)) return { type: 'bot', bot };
  const token = newToken();
  updateKeys(keys, { bots: [...(keys.get().bots ?? []), token].slice(-MAX_SEATS) });
  return { type: 'bot', bot, token };
}
