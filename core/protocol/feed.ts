import type { CloseReason } from './messages.ts';

/** What a topic holds: values of JSON by their keys. */
export type Entries<Value = unknown> = Readonly<Record<string, Value>>;

/** What a socket that follows topics is sent, besides refusals. */
export type FeedFrame =
  /** All of a topic, after each `hello` and whenever the server is unsure of what the client has. */
  | {
      readonly type: 'view';
      readonly topic: string;
      readonly now: number;
      /** Of the service. It changes with each deployment. */
      readonly version: string;
      readonly entries: Entries;
    }
  /** The entries that have changed. Null removes one. */
  | {
      readonly type: 'changes';
      readonly topic: string;
      readonly now: number;
      readonly entries: Entries;
    }
  | { readonly type: 'bye'; readonly reason: CloseReason };
