import { KEPT_CHAT_LINES } from '../limits.ts';
import type { MatchLog } from '../table/draft.ts';
import type { Store, StoredAudience, Write } from './ports.ts';

interface Row {
  readonly seq: number;
  readonly events: string;
  readonly snapshot: string | undefined;
}

/** Keeps text, as the server's store does, so that nothing is shared with the running table. */
export class MemoryStore implements Store {
  rows: Row[] = [];
  secrets: string | null = null;
  #finished: string[] = [];
  #said: string[] = [];
  #audience: string | undefined;

  load(): ReturnType<Store['load']> {
    const latest = this.rows.findLast((row) => row.snapshot);
    if (!latest || !this.secrets) return null;
    return { ...this.history(latest.seq), secrets: JSON.parse(this.secrets) };
  }

  save({ entry, secrets, match, said }: Write): void {
    if (entry) this.rows.push({ ...entry, snapshot: JSON.stringify(entry.snapshot) });
    if (secrets) this.secrets = JSON.stringify(secrets);
    if (match) this.#finished.push(JSON.stringify(match));
    if (said) this.#said.push(JSON.stringify(said));
  }

  refusedAt(): number | null {
    return null;
  }

  history(seq: number, lastSeq = Infinity): MatchLog {
    const rows = this.rows.filter((row) => row.seq >= seq && row.seq <= lastSeq);
    const snapshot = rows[0]?.snapshot;
    if (!snapshot) throw new Error(`No snapshot is stored with event ${seq}`);
    return { opening: JSON.parse(snapshot), events: rows.flatMap((row) => JSON.parse(row.events)) };
  }

  eventsFrom(seq: number, commands: number): ReturnType<Store['eventsFrom']> {
    const rows = this.rows.filter((row) => row.seq >= seq).slice(0, commands);
    return rows.flatMap((row) => JSON.parse(row.events));
  }

  matches(after: number, limit = Infinity): ReturnType<Store['matches']> {
    return this.#finished.slice(after, after + limit).map((text) => JSON.parse(text));
  }

  chat(): ReturnType<Store['chat']> {
    return this.#said.slice(-KEPT_CHAT_LINES).map((text) => JSON.parse(text));
  }

  audience(): StoredAudience | undefined {
    return this.#audience && JSON.parse(this.#audience);
  }

  saveAudience(audience: StoredAudience): void {
    this.#audience = JSON.stringify(audience);
  }

  erase(): void {
    this.rows = [];
    this.secrets = null;
    this.#finished = [];
    this.#said = [];
    this.#audience = undefined;
  }
}
