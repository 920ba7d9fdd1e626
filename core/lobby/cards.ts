import { type Listing, withNames } from '../protocol/lobby.ts';
import { inBatches, within } from '../room/calls.ts';
import type { Scheduler, TableNews } from '../room/ports.ts';
import type { View } from '../table/view.ts';
import { publicName } from './names.ts';

export const ASKED_AT_ONCE = 24;
const ANSWER_WITHIN_MS = 3000;
/** How long a table that did not answer is left out before it is asked again. */
const ASK_AGAIN_MS = 30_000;

/** A table's latest news. */
export interface Card {
  readonly news: TableNews;
  /** Whether the table has been asked to tell each move at once. */
  isPrompt: boolean;
  listing?: Listing;
}

export interface CardSource extends Scheduler {
  ask(id: string): Promise<TableNews | null>;
  report(error: unknown): void;
}

interface Listener {
  onAnswer(id: string, news: TableNews | null): void;
  onUnreachable(): void;
}

/** The lobby has its tables' cards only in memory, so it asks for those that it lacks. */
export class Cards {
  readonly held: Map<string, Card>;
  readonly unreachable = new Set<string>();
  readonly #asking = new Map<string, Promise<void>>();
  readonly #source: CardSource;
  readonly #listener: Listener;

  constructor(source: CardSource, held: Map<string, Card>, listener: Listener) {
    this.#source = source;
    this.held = held;
    this.#listener = listener;
  }

  /** Null is a table that is not in the lobby. */
  set(id: string, card: Card | null): void {
    if (card) this.held.set(id, card);
    else this.held.delete(id);
    this.unreachable.delete(id);
    // An answer that is on its way is older than this.
    this.#asking.delete(id);
  }

  lacking(ids: readonly string[]): string[] {
    return ids.filter((id) => !this.held.has(id) && !this.unreachable.has(id));
  }

  /** Never rejects. Afterwards each table has a card, has left the lobby or is unreachable. */
  async ask(ids: readonly string[]): Promise<void> {
    await inBatches(ids, ASKED_AT_ONCE, (id) => this.#asking.get(id) ?? this.#askOne(id));
  }

  #askOne(id: string): Promise<void> {
    const answer = this.#source.ask(id);
    const asking = within(this.#source, ANSWER_WITHIN_MS, answer, 'A table did not answer')
      .then((news) => {
        if (this.#asking.get(id) === asking) this.#listener.onAnswer(id, news);
      })
      .catch((error) => {
        this.#source.report(error);
        if (this.#asking.get(id) !== asking) return;
        this.#asking.delete(id);
        if (!this.held.has(id)) this.#leaveOut(id);
      });
    this.#asking.set(id, asking);
    return asking;
  }

  #leaveOut(id: string): void {
    this.unreachable.add(id);
    this.#listener.onUnreachable();
    this.#source.later(ASK_AGAIN_MS, () => this.unreachable.delete(id));
  }
}

/** The table as strangers are shown it. */
export function listingOf(card: Card): Listing {
  if (!card.listing) {
    const view: View = JSON.parse(card.news.view);
    // Each name is in a view up to three times.
    const names = new Map<string, string>();
    const replace = (name: string): string => {
      if (!names.has(name)) names.set(name, publicName(name, view.id));
      return names.get(name) as string;
    };
    card.listing = { view: withNames(view, replace), watching: card.news.watching };
  }
  return card.listing;
}
