import { DurableObject } from 'cloudflare:workers';
import { SILENT_SOCKET_MS } from '../../core/limits.ts';
import { PING, PONG } from '../../core/protocol.ts';
import { refuse } from '../../core/table/refusals.ts';
import type { Env } from '../env.ts';
import { GREETING_WITHIN_MS, socketsPerAddress } from '../limits.ts';
import { reply, respond } from '../reply.ts';
import { deliver, type SocketHost } from './socket-host.ts';
import { SocketPeer } from './socket-peer.ts';

const SWEEP_EVERY_MS = 60_000;

/** An object with hibernating sockets, which it hands to `core` as peers. */
export abstract class SocketObject extends DurableObject<Env> {
  protected abstract readonly host: SocketHost;
  /** Every socket whose other end is still there, even if we have closed ours. */
  readonly #peers = new Map<WebSocket, SocketPeer>();
  #sweptAt = 0;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
  }

  /** Hands over the sockets that stayed open while the object hibernated. */
  protected resumeSockets(): void {
    for (const socket of this.ctx.getWebSockets()) {
      const peer = this.#enrol(socket);
      if (socket.readyState === WebSocket.OPEN) this.#introduce(peer);
    }
  }

  /** The `from` parameter is the client's address. */
  protected acceptSocket(searchParams: URLSearchParams): Response {
    const address = searchParams.get('from') ?? '';
    this.closeSilent();
    if (this.ctx.getWebSockets(address).length >= socketsPerAddress(this.env)) {
      return respond(reply(refuse('too-many-connections')));
    }
    const { 0: client, 1: server } = new WebSocketPair();
    this.ctx.acceptWebSocket(server, [address]);
    const peer = this.#enrol(server);
    peer.expectGreeting(GREETING_WITHIN_MS);
    this.#introduce(peer);
    return new Response(null, { status: 101, webSocket: client });
  }

  override webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): void {
    const peer = this.#peers.get(socket);
    if (!peer) return;
    peer.noteFrame();
    deliver(this.host, this.ctx.id.name, peer, data);
  }

  override webSocketClose(socket: WebSocket): void {
    const peer = this.#peers.get(socket) ?? this.#enrol(socket);
    // If this close is what woke the object, the host has yet to learn who is leaving.
    if (!peer.isTakenIn) this.#introduce(peer);
    peer.close();
    this.#peers.delete(socket);
  }

  override webSocketError(socket: WebSocket): void {
    this.webSocketClose(socket);
  }

  /** A phone that left the network sends no close, and would count against its address for good. */
  protected closeSilent(): void {
    const now = Date.now();
    if (now - this.#sweptAt < SWEEP_EVERY_MS) return;
    this.#sweptAt = now;
    for (const peer of this.#peers.values()) {
      if (now - peer.heardAt() >= SILENT_SOCKET_MS) peer.close();
    }
  }

  #introduce(peer: SocketPeer): void {
    peer.isTakenIn = true;
    this.host.connect(peer, peer.hashes());
  }

  #enrol(socket: WebSocket): SocketPeer {
    const peer = new SocketPeer(this.ctx, socket, () => this.host.disconnect(peer));
    this.#peers.set(socket, peer);
    return peer;
  }
}
