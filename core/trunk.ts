// Self-hosted, the gate holds the clients' sockets, and all those of one object share a single
// WebSocket to it: a trunk. Each message on it is a list, in which a number stands for a client.

/** On the answer to an upgrade, they name the object at the other end and the client's table. */
export const OBJECT_HEADER = 'tableside-object';
export const TABLE_HEADER = 'tableside-table';

/** From the gate. `text` is null for a binary frame. */
export type Uplink =
  | { readonly type: 'open'; readonly client: number; readonly table: string }
  | { readonly type: 'frame'; readonly client: number; readonly text: string | null }
  | { readonly type: 'ping' | 'close'; readonly client: number };

/** From the object. It answers each of the gate's lists with a `handled`. */
export type Downlink =
  | { readonly type: 'send'; readonly clients: number[]; readonly text: string }
  | { readonly type: 'close'; readonly client: number }
  | { readonly type: 'handled' };
