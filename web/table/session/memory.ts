import type { Seat } from '../../../core/game.ts';
import { t } from '../../i18n/strings/index.ts';
import { type Stored, stored } from '../../lib/storage.ts';

/** What this device remembers of a table where it is host or player. */
export interface Keys {
  /** A host's token doubles as their seat's. Pass and play adds more. */
  readonly tokens: readonly string[];
  /** The tokens of bots that this browser plays. */
  readonly bots?: readonly string[];
  readonly seats?: readonly Seat[];
  readonly invite?: string;
  /** The host made the table for others to play at. */
  readonly watching?: boolean;
  /** When the home page put the invitation on the clipboard. */
  readonly copiedAt?: number;
  /** When the table was last opened here, by the device's clock. */
  readonly openedAt?: number;
}

export const KEYS_PREFIX = 'table.';

/** One entry a table, so that tabs at different tables never overwrite each other's tokens. */
export function keysOf(tableId: string): Stored<Keys> {
  return stored<Keys>(KEYS_PREFIX + tableId, { tokens: [] });
}

export function updateKeys(keys: Stored<Keys>, change: Partial<Keys>): void {
  keys.set({ ...keys.get(), ...change });
}

export const nickname = stored('nickname', '');

/** The name used last, or a made-up one, so that nobody has to type before playing. */
export function suggestedName(taken: readonly (string | undefined)[] = []): string {
  const names = t()
    .nicknames.split(' ')
    .filter((name) => !taken.includes(name));
  return nickname.get() || (names[Math.floor(Math.random() * names.length)] ?? '');
}
