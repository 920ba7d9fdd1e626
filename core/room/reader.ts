import type { MatchRecord } from '../records/record.ts';
import { isRefused, type Refused } from '../refusal.ts';
import type { ChatLine } from '../table/chat.ts';
import type { TableState } from '../table/draft.ts';
import type { EventList } from '../table/events.ts';
import { personOf } from '../table/people.ts';
import { refuse } from '../table/refusals.ts';
import { hashToken, seatOf } from '../table/secrets.ts';
import type { MatchList } from '../table/summary.ts';
import type { ChatLog } from './chat-log.ts';
import { listEvents } from './events.ts';
import { listMatches, listRecords, type RecordLines, readRecord } from './matches.ts';
import type { Store } from './ports.ts';

/** Answers questions about a table's past. It changes nothing. */
export class Reader {
  readonly #store: Store;
  readonly #chat: ChatLog;
  readonly #table: () => TableState;

  constructor(store: Store, chat: ChatLog, table: () => TableState) {
    this.#store = store;
    this.#chat = chat;
    this.#table = table;
  }

  /** The match with that number, or the latest. */
  record(match?: number, hasProofs = true): MatchRecord | Refused {
    const record = readRecord(this.#store, this.#table().view, match);
    if (hasProofs || isRefused(record)) return record;
    return { ...record, moves: record.moves.map(({ proof: _, ...move }) => move) };
  }

  records(after = 0): RecordLines {
    return listRecords(this.#store, this.#table().view, after);
  }

  matches(after = 0): MatchList {
    return listMatches(this.#store, this.#table().view, after);
  }

  events(after = 0, upTo = Infinity): EventList {
    return listEvents(this.#store, after, Math.min(upTo, this.#table().view.seq));
  }

  chat(token: string): { readonly chat: readonly ChatLine[] } | Refused {
    const { secrets } = this.#table();
    const hash = hashToken(token);
    if (seatOf(secrets, hash) === null) return refuse('not-seated');
    return { chat: this.#chat.linesFor([personOf(secrets, hash)]) };
  }
}
