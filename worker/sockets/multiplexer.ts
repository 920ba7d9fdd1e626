import { QUIET_AFTER_MS } from '../../core/limits.ts';
import type { Downstream, Upstream } from '../../core/protocol/multiplexing.ts';
import type { SocketPeer, Transport } from './peer.ts';

export interface SocketEvents {
  open(transport: Transport): SocketPeer;
  message(peer: SocketPeer, data: string | ArrayBuffer): void;
  /** Its pings have stopped, or begun again. */
  quiet(peer: SocketPeer, isQuiet: boolean): void;
  close(peer: SocketPeer): void;
  /** The multiplexed socket itself has ended, and all on it have been closed. */
  end(): void;
}

/** Reads the proxy's multiplexed socket as the separate sockets that it stands for. */
export function demultiplex(socket: WebSocket, events: SocketEvents): void {
  const peers = new Map<number, SocketPeer>();
  const quietSince = new Map<number, number>();
  const queued: Downstream[] = [];

  function post(message: Downstream): void {
    // workerd's `queueMicrotask` costs as much as judging a move.
    if (queued.push(message) === 1) void Promise.resolve().then(flush);
  }

  function flush(): void {
    const text = JSON.stringify(queued.splice(0));
    if (socket.readyState === WebSocket.OPEN) socket.send(text);
  }

  function transportFor(client: number, address: string): Transport {
    return {
      address,
      send(text) {
        const last = queued.at(-1);
        if (last?.type === 'send' && last.text === text) last.clients.push(client);
        else post({ type: 'send', clients: [client], text });
        return true;
      },
      close: () => post({ type: 'close', client }),
      pingedAt: () => quietSince.get(client) ?? Date.now(),
    };
  }

  function remove(client: number): void {
    const peer = peers.get(client);
    peers.delete(client);
    quietSince.delete(client);
    if (peer) events.close(peer);
  }

  socket.accept();
  socket.addEventListener('message', ({ data }) => {
    const message: Upstream = JSON.parse(data);
    const { client } = message;
    const peer = peers.get(client);
    switch (message.type) {
      case 'open':
        return void peers.set(client, events.open(transportFor(client, message.address)));
      case 'quiet':
        quietSince.set(client, Date.now() - QUIET_AFTER_MS);
        return peer && events.quiet(peer, true);
      case 'heard':
        quietSince.delete(client);
        return peer && events.quiet(peer, false);
      case 'close':
        return remove(client);
      case 'frame':
        if (peer) events.message(peer, message.text ?? new ArrayBuffer(0));
        return post({ type: 'handled' });
    }
  });
  for (const ending of ['close', 'error'] as const) {
    socket.addEventListener(ending, () => {
      for (const client of peers.keys()) remove(client);
      events.end();
    });
  }
}
