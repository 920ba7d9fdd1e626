import type { Peer } from '../../core/room/ports.ts';
import { type Downlink, OBJECT_HEADER, TABLE_HEADER, type Uplink } from '../../core/trunk.ts';
import { GREETING_WITHIN_MS } from '../limits.ts';
import { logError } from '../log.ts';
import { deliver, type SocketHost } from './socket-host.ts';
import { Timers } from './timers.ts';

const GREETING_GRAIN_MS = 1000;

interface TrunkPeer extends Peer {
  receive(data: string | ArrayBuffer): void;
  notePing(): void;
}

/**
 * The object's end of a trunk, offered to a client of the table `tableId`. Each client that comes
 * over it is handed to its own table's host, as a peer.
 */
export function acceptTrunk(
  objectId: DurableObjectId,
  tableId: string,
  hostOf: (tableId: string) => SocketHost,
): Response {
  const { 0: theirs, 1: socket } = new WebSocketPair();
  const clients = new Map<number, TrunkPeer>();
  const greetings = new Timers(GREETING_GRAIN_MS);
  const outbox: Downlink[] = [];

  function post(message: Downlink): void {
    // workerd's `queueMicrotask` costs as much as judging a move.
    if (outbox.push(message) === 1) void Promise.resolve().then(flush);
  }

  function flush(): void {
    const text = JSON.stringify(outbox.splice(0));
    if (socket.readyState === WebSocket.OPEN) socket.send(text);
  }

  /** A table that cannot be read must not take the others on the trunk with it. */
  function admit(client: number, table: string): void {
    try {
      open(client, table, hostOf(table));
    } catch (error) {
      logError(table, error);
      post({ type: 'close', client });
    }
  }

  function open(client: number, table: string, host: SocketHost): void {
    let pingedAt = 0;
    const stopWaiting = greetings.set(GREETING_WITHIN_MS, () => peer.close());
    const peer: TrunkPeer = {
      send(text) {
        const last = outbox.at(-1);
        if (last?.type === 'send' && last.text === text) last.clients.push(client);
        else post({ type: 'send', clients: [client], text });
      },
      close() {
        if (!clients.delete(client)) return;
        stopWaiting();
        post({ type: 'close', client });
        host.disconnect(peer);
      },
      remember: stopWaiting,
      pingedAt: () => pingedAt,
      receive: (data) => deliver(host, table, peer, data),
      notePing() {
        pingedAt = Date.now();
      },
    };
    clients.set(client, peer);
    host.connect(peer);
  }

  function obey(message: Uplink): void {
    const peer = clients.get(message.client);
    if (message.type === 'frame') peer?.receive(message.text ?? new ArrayBuffer(0));
    else if (message.type === 'open') admit(message.client, message.table);
    else if (message.type === 'ping') peer?.notePing();
    else peer?.close();
  }

  socket.accept();
  socket.addEventListener('message', ({ data }) => {
    // Nothing here waits, so the runtime stores all that the list changes in one commit.
    for (const message of JSON.parse(data) as Uplink[]) obey(message);
    post({ type: 'handled' });
  });
  for (const ending of ['close', 'error'] as const) {
    socket.addEventListener(ending, () => {
      for (const peer of clients.values()) peer.close();
    });
  }
  const headers = { [OBJECT_HEADER]: objectId.toString(), [TABLE_HEADER]: tableId };
  return new Response(null, { status: 101, webSocket: theirs, headers });
}
