import { DurableObject } from 'cloudflare:workers';
import { PING, PONG } from '../../core/protocol.ts';
import type { Peer, Scheduler } from '../../core/room/ports.ts';
import type { Env } from '../env.ts';

export const scheduler: Scheduler = {
  now: () => Date.now(),
  later: (delayMs, task) => void setTimeout(task, delayMs),
};

interface SocketHost {
  connect(peer: Peer, hashes?: readonly string[] | null): void;
  receive(peer: Peer, data: string | ArrayBuffer): void;
  disconnect(peer: Peer): void;
}

/** What tables and relays share: hibernating WebSockets, handed to `core` as peers. */
export abstract class SocketObject extends DurableObject<Env> {
  protected abstract readonly host: SocketHost;
  readonly #peers = new WeakMap<WebSocket, Peer>();

  /** Hands over the sockets that stayed open while the object hibernated. */
  protected resumeSockets(): void {
    for (const socket of this.ctx.getWebSockets()) {
      this.host.connect(this.#peerOf(socket), socket.deserializeAttachment());
    }
  }

  protected acceptSocket(): Response {
    const { 0: client, 1: server } = new WebSocketPair();
    this.ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
    this.ctx.acceptWebSocket(server);
    this.host.connect(this.#peerOf(server));
    return new Response(null, { status: 101, webSocket: client });
  }

  override webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): void {
    this.host.receive(this.#peerOf(socket), data);
  }

  override webSocketClose(socket: WebSocket): void {
    this.#peerOf(socket).close();
  }

  override webSocketError(socket: WebSocket): void {
    this.#peerOf(socket).close();
  }

  #peerOf(socket: WebSocket): Peer {
    const known = this.#peers.get(socket);
    if (known) return known;
    const peer: Peer = {
      send: (frame) => ignoringGone(() => socket.send(frame)),
      close: () => {
        ignoringGone(() => socket.close(1000));
        this.host.disconnect(peer);
      },
      remember: (hashes) => socket.serializeAttachment(hashes),
      pingedAt: () => this.ctx.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? 0,
    };
    this.#peers.set(socket, peer);
    return peer;
  }
}

function ignoringGone(useSocket: () => void): void {
  try {
    useSocket();
  } catch {
    // The other end has gone, and the close event that follows cleans up.
  }
}
