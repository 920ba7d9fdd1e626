// Self-hosted, the gate holds the clients' sockets, and all those of one object share a single
// WebSocket to it: a trunk. These are its messages, in which a number stands for a client.

/** On an upgrade it asks for a trunk, and on the answer it names the object at the other end. */
export const TRUNK_HEADER = 'tableside-trunk';

/** From the gate. `text` is null for a binary frame. */
export type Uplink =
  | { readonly type: 'open' | 'ping' | 'close'; readonly client: number }
  | { readonly type: 'frame'; readonly client: number; readonly text: string | null };

/** From the object, several to a message. Each `frame` is answered, in order, by a `handled`. */
export type Downlink =
  | { readonly type: 'send'; readonly clients: number[]; readonly text: string }
  | { readonly type: 'close'; readonly client: number }
  | { readonly type: 'handled' };
