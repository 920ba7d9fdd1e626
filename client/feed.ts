import type { Entries, FeedFrame } from '../core/protocol/feed.ts';
import type { CloseReason } from '../core/protocol/messages.ts';
import type { Refusal } from '../core/refusal.ts';
import { serverClock } from './server-clock.ts';
import { openSocket, probeSocket } from './socket.ts';
import type { ConnectOptions } from './types.ts';

/** By topic, the type of its values. */
type AnyTopics = Record<string, unknown>;

export interface FeedState<Topics = AnyTopics> {
  /** A topic is absent until it has first arrived, and stands through a broken connection. */
  readonly topics: { readonly [Name in keyof Topics]?: Entries<Topics[Name]> };
  readonly live: boolean;
  readonly trouble: Refusal | null;
  readonly version: string | null;
  readonly closeReason: CloseReason | null;
}

export interface FeedOptions<Topics> extends Pick<ConnectOptions, 'WebSocket' | 'isVisible'> {
  /** Of the object. Its socket is at `/socket` below that. */
  readonly url: string;
  readonly topics: readonly (keyof Topics & string)[];
  readonly tokens?: readonly string[];
  onChange(state: FeedState<Topics>): void;
}

export interface FeedConnection {
  serverNow(): number;
  /** Catches up at once, as after a sleep. */
  wake(): void;
  close(): void;
}

export const NO_FEED = {
  topics: {},
  live: false,
  trouble: null,
  version: null,
  closeReason: null,
} as const satisfies FeedState;

/** Follows some of an object's topics, through any number of reconnections. */
export function followFeed<Topics = AnyTopics>(options: FeedOptions<Topics>): FeedConnection {
  const { url, topics, tokens = [], isVisible = () => true } = options;
  const clock = serverClock(Date.now());
  let state: FeedState = NO_FEED;

  const socket = openSocket<FeedFrame>({
    url,
    topics,
    tokens,
    isVisible,
    WebSocket: options.WebSocket,
    probe: () => probeSocket(url),
    onMessage: receive,
    onTrouble: (trouble) => update({ live: false, trouble }),
    onTick() {
      if (state.live && isVisible() && !socket.isFresh()) socket.reconnect();
    },
  });

  function update(changes: Partial<FeedState>): void {
    state = { ...state, ...changes };
    options.onChange(state as FeedState<Topics>);
  }

  function receive(frame: FeedFrame): void {
    if (frame.type === 'bye') {
      socket.close();
      update({ live: false, trouble: null, closeReason: frame.reason });
    } else if (frame.type === 'view') {
      clock.set(frame.now);
      const { topic, entries, version } = frame;
      update({ topics: { ...state.topics, [topic]: entries }, live: true, trouble: null, version });
    } else {
      clock.refine(frame.now);
      const merged = Object.entries({ ...state.topics[frame.topic], ...frame.entries });
      const entries = Object.fromEntries(merged.filter(([, value]) => value !== null));
      update({ topics: { ...state.topics, [frame.topic]: entries } });
    }
  }

  return {
    serverNow: clock.now,
    wake() {
      if (state.closeReason) return;
      if (state.live && socket.isFresh()) socket.requestView();
      else socket.reconnect();
    },
    close: socket.close,
  };
}
