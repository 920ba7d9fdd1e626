// The self-hosted proxy holds the clients' sockets, and multiplexes all those of one object over a
// single WebSocket to it. In these messages a number stands for a client.

/** On the answer to an upgrade, they say which object is at the other end. The name is for the log. */
export const OBJECT_ID_HEADER = 'tableside-object-id';
export const OBJECT_NAME_HEADER = 'tableside-object-name';

/**
 * From the proxy, which answers pings itself. It says when a client has gone `quiet`, and when it is
 * `heard` again. `text` is null for a binary frame.
 */
export type Upstream =
  | { readonly type: 'open'; readonly client: number; readonly address: string }
  | { readonly type: 'frame'; readonly client: number; readonly text: string | null }
  | { readonly type: 'quiet' | 'heard' | 'close'; readonly client: number };

/** From the object, which sends them in lists. It answers each `frame` with a `handled`. */
export type Downstream =
  | { readonly type: 'send'; readonly clients: number[]; readonly text: string }
  | { readonly type: 'close'; readonly client: number }
  | { readonly type: 'handled' };
