import { PAIRING_PATH, type Pairing, type PairingTopics } from '../core/pairing/choices.ts';
import type { Seek } from '../core/pairing/schemas.ts';
import { isRefused, type Refusal } from '../core/refusal.ts';
import { call } from './call.ts';
import { type FeedConnection, type FeedState, followFeed, NO_FEED } from './feed.ts';

const RETRY_MS = 2000;

export interface SeekOptions extends Seek {
  readonly origin: string;
  /** It gets the seat. */
  readonly token: string;
  /** Whether somebody is there to play. `wake` has it asked again. */
  isPresent(): boolean;
  /** Why nobody can be found just now, or null once that is over. */
  onTrouble(trouble: Refusal | null): void;
  /** It can still follow `close`, if the two were paired by then. */
  onTable(id: string): void;
}

/** Waits for an opponent, and makes no request until somebody else comes. */
export function seekOpponent(options: SeekOptions): Pick<FeedConnection, 'wake' | 'close'> {
  const { origin, token, choice, name, player = token } = options;
  const url = origin + PAIRING_PATH;
  let state: FeedState<PairingTopics> = NO_FEED;
  /** Those who wait in silence learn of us only when we ask. */
  let isDue = true;
  let isAsking = false;
  let isClosed = false;

  const feed = followFeed<PairingTopics>({
    url,
    topics: [choice],
    tokens: [token, player],
    onChange(latest) {
      if (isClosed) return;
      if (latest.live !== state.live || latest.trouble) options.onTrouble(latest.trouble);
      state = latest;
      isDue ||= !state.live || state.topics[choice]?.wanted === true;
      void askIfDue();
    },
  });

  async function askIfDue(): Promise<void> {
    if (!isDue || isAsking || isClosed || !state.live || !options.isPresent()) return;
    [isDue, isAsking] = [false, true];
    const answer = await call<Pairing>(url, token, { choice, name, player });
    if (!isRefused(answer) && answer.table !== null) {
      close();
      options.onTable(answer.table);
      return;
    }
    if (!isClosed && state.live) options.onTrouble(isRefused(answer) ? answer.error : null);
    if (isRefused(answer)) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    isDue ||= isRefused(answer);
    isAsking = false;
    void askIfDue();
  }

  function close(): void {
    isClosed = true;
    feed.close();
  }

  return {
    wake() {
      feed.wake();
      void askIfDue();
    },
    close,
  };
}
