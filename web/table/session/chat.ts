import type { AudienceLine } from '../../../core/table/audience.ts';
import { type Stored, stored, storedUnder } from '../../lib/storage.ts';
import { SAVED_PREFIX } from '../../lib/storage-keys.ts';
import type { LiveTable } from './live-table.ts';

/** What this device remembers of one table's chat. */
export interface ChatMemory {
  readonly muted: Stored<boolean>;
  /** The line that is being typed. */
  readonly draft: Stored<string>;
  /** The time of the last line that was read. */
  readonly readUntil: Stored<number>;
}

const mutedAt = (tableId: string): Stored<boolean> => stored(`chat-muted.${tableId}`, false);

export function chatMemory(tableId: string): ChatMemory {
  migrateMute();
  return {
    muted: mutedAt(tableId),
    draft: stored(`chat-draft.${tableId}`, ''),
    readUntil: stored(`chat-read.${tableId}`, 0),
  };
}

/** The same for the audience's chat. One switch mutes both. */
export function audienceMemory(tableId: string, { muted }: ChatMemory): ChatMemory {
  return {
    muted,
    draft: stored(`audience-draft.${tableId}`, ''),
    readUntil: stored(`audience-read.${tableId}`, 0),
  };
}

/** Version 0.1 had one switch for all tables. It still holds for those that were known then. */
function migrateMute(): void {
  const everywhere = stored<boolean | null>('chat-muted', null);
  if (!everywhere.get()) return;
  for (const [tableId] of storedUnder(SAVED_PREFIX)) mutedAt(tableId).set(true);
  everywhere.set(null);
}

export function isOwnLine({ standing }: LiveTable, { person }: AudienceLine): boolean {
  return standing.value.role.people.includes(person);
}

export function unreadLines(
  table: LiveTable,
  { muted, readUntil }: ChatMemory,
  lines: readonly AudienceLine[],
): AudienceLine[] {
  if (muted.get()) return [];
  return lines.filter((line) => line.at > readUntil.get() && !isOwnLine(table, line));
}
