import { t } from '../../i18n/strings/index.ts';
import { type Stored, stored } from '../../lib/storage.ts';
import { SAVED_PREFIX } from '../../lib/storage-keys.ts';

/** What this device remembers of a table where it is host or player. */
export interface SavedTable {
  /** A host's token doubles as their seat's. Pass and play adds more. */
  readonly tokens: readonly string[];
  /** The tokens of bots that this browser plays. */
  readonly bots?: readonly string[];
  /** Came with a seat's private link, so that this device sends the same nonces as the other. */
  readonly nonceKey?: string;
  /** How many seats this device had when the table was last open. */
  readonly seated?: number;
  readonly invite?: string;
  /** The invitation that this device last sat down with. It is no good after a removal. */
  readonly satWith?: string | undefined;
  /** The host made the table for others to play at. */
  readonly watching?: boolean;
  /** When the home page put the invitation on the clipboard. */
  readonly copiedAt?: number;
  /** When the table was last opened here, by the device's clock. It puts it in the player's list. */
  readonly openedAt?: number;
}

/** One entry a table, so that tabs at different tables never overwrite each other's tokens. */
export function savedTable(tableId: string): Stored<SavedTable> {
  return stored<SavedTable>(SAVED_PREFIX + tableId, { tokens: [] });
}

export function updateSaved(saved: Stored<SavedTable>, change: Partial<SavedTable>): void {
  saved.set({ ...saved.get(), ...change });
}

export const nickname = stored('nickname', '');

/** The name used last, or a made-up one, so that nobody has to type before playing. */
export function suggestedName(taken: readonly (string | undefined)[] = []): string {
  const names = t()
    .nicknames.split(' ')
    .filter((name) => !taken.includes(name));
  return nickname.get() || (names[Math.floor(Math.random() * names.length)] ?? '');
}
