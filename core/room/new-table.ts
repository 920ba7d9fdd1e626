import { findGame } from '../games/catalog.ts';
import type { Refused } from '../refusal.ts';
import { type Creation, createTable } from '../table/create.ts';
import type { TableState } from '../table/draft.ts';
import { refuse } from '../table/refusals.ts';
import type { NewTable } from '../table/schemas.ts';
import type { Platform } from './ports.ts';

export type Origin = Pick<Creation, 'id' | 'hostHash' | 'tournament'>;

/** A table with empty seats, which is not stored yet. */
export function newTable(
  platform: Platform,
  request: NewTable,
  origin: Origin,
): TableState | Refused {
  const game = findGame(request.game);
  if (!game) return refuse('unknown-game');
  return createTable(game, request, {
    ...origin,
    now: platform.now(),
    uptime: platform.uptime(),
    copy: platform.copy,
    newSecret: () => platform.newSecret(),
  });
}
