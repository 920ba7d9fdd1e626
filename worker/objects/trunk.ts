import type { Peer } from '../../core/room/ports.ts';
import { type Downlink, TRUNK_HEADER, type Uplink } from '../../core/trunk.ts';
import { GREETING_WITHIN_MS } from '../limits.ts';

interface TrunkHost {
  connect(peer: Peer): void;
  /** Never throws. */
  receive(peer: Peer, data: string | ArrayBuffer): void;
  disconnect(peer: Peer): void;
}

interface TrunkPeer extends Peer {
  notePing(): void;
}

/** The object's end of a trunk. It hands the clients on it to `host`, as peers. */
export function acceptTrunk(objectId: string, host: TrunkHost): Response {
  const { 0: theirs, 1: socket } = new WebSocketPair();
  const clients = new Map<number, TrunkPeer>();
  const outbox: Downlink[] = [];

  function post(message: Downlink): void {
    // workerd's `queueMicrotask` costs as much as judging a move.
    if (outbox.push(message) === 1) void Promise.resolve().then(flush);
  }

  function flush(): void {
    const text = JSON.stringify(outbox.splice(0));
    if (socket.readyState === WebSocket.OPEN) socket.send(text);
  }

  function open(client: number): void {
    let pingedAt = 0;
    const greetingTimer = setTimeout(() => peer.close(), GREETING_WITHIN_MS);
    const peer: TrunkPeer = {
      send(text) {
        const last = outbox.at(-1);
        if (last?.type === 'send' && last.text === text) last.clients.push(client);
        else post({ type: 'send', clients: [client], text });
      },
      close() {
        if (!clients.delete(client)) return;
        clearTimeout(greetingTimer);
        post({ type: 'close', client });
        host.disconnect(peer);
      },
      remember: () => clearTimeout(greetingTimer),
      pingedAt: () => pingedAt,
      notePing() {
        pingedAt = Date.now();
      },
    };
    clients.set(client, peer);
    host.connect(peer);
  }

  socket.accept();
  socket.addEventListener('message', ({ data }) => {
    const message: Uplink = JSON.parse(data);
    const { client } = message;
    const peer = clients.get(client);
    switch (message.type) {
      case 'open':
        return open(client);
      case 'ping':
        return peer?.notePing();
      case 'close':
        return peer?.close();
      case 'frame':
        if (peer) host.receive(peer, message.text ?? new ArrayBuffer(0));
        return post({ type: 'handled' });
    }
  });
  for (const ending of ['close', 'error'] as const) {
    socket.addEventListener(ending, () => {
      for (const peer of clients.values()) peer.close();
    });
  }
  const headers = { [TRUNK_HEADER]: objectId };
  return new Response(null, { status: 101, webSocket: theirs, headers });
}
