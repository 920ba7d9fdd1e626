import { DurableObject } from 'cloudflare:workers';
import { SILENT_SOCKET_MS } from '../../core/limits.ts';
import { PING, PONG } from '../../core/protocol.ts';
import { tell } from '../../core/room/guest.ts';
import type { Peer, Scheduler } from '../../core/room/ports.ts';
import { refuse } from '../../core/table/refusals.ts';
import type { Env } from '../env.ts';
import { GREETING_WITHIN_MS, socketsPerAddress } from '../limits.ts';
import { logError } from '../log.ts';
import { reply, respond } from '../reply.ts';
import { SocketPeer } from './socket-peer.ts';
import { acceptTrunk } from './trunk.ts';

export const scheduler: Scheduler = {
  now: () => Date.now(),
  later: (delayMs, task) => void setTimeout(task, delayMs),
};

/** The runtime gives up on an alarm that throws after six retries, so failures set their own. */
const ALARM_RETRY_MS = 30_000;
const SWEEP_EVERY_MS = 60_000;

interface SocketHost {
  connect(peer: Peer, hashes?: readonly string[] | null): void;
  receive(peer: Peer, data: string | ArrayBuffer): void;
  disconnect(peer: Peer): void;
  alarm?(): void;
}

/** What tables and relays share: sockets and trunks, handed to `core` as peers, and an alarm. */
export abstract class SocketObject extends DurableObject<Env> {
  protected abstract readonly host: SocketHost;
  /** Every socket whose other end is still there, even if we have closed ours. */
  readonly #peers = new Map<WebSocket, SocketPeer>();
  #alarmAt: number | null = null;
  #sweptAt = 0;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
    void ctx.blockConcurrencyWhile(async () => {
      this.#alarmAt = await ctx.storage.getAlarm();
    });
  }

  /** Hands over the sockets that stayed open while the object hibernated. */
  protected resumeSockets(): void {
    for (const socket of this.ctx.getWebSockets()) {
      const peer = this.#enrol(socket);
      if (socket.readyState === WebSocket.OPEN) this.#introduce(peer);
    }
  }

  /** The request's `from` parameter is the client's address, and `trunk` says that the gate asks. */
  protected acceptSocket(request: Request): Response {
    const { searchParams } = new URL(request.url);
    if (searchParams.has('trunk')) {
      return acceptTrunk(this.ctx.id.toString(), {
        connect: (peer) => this.host.connect(peer),
        receive: (peer, data) => this.#receive(peer, data),
        disconnect: (peer) => this.host.disconnect(peer),
      });
    }
    const address = searchParams.get('from') ?? '';
    this.#closeSilent();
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

  /** Setting an alarm costs a write, so it only ever moves earlier; `alarm` sets the next one. */
  protected alarmBy(at: number): void {
    if (this.#alarmAt !== null && this.#alarmAt <= at) return;
    this.#alarmAt = at;
    void this.ctx.storage.setAlarm(at);
  }

  override alarm(): void {
    this.#alarmAt = null;
    this.#closeSilent();
    try {
      this.host.alarm?.();
    } catch (error) {
      logError(this.ctx.id.name, error);
      this.alarmBy(Date.now() + ALARM_RETRY_MS);
    }
  }

  override webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): void {
    const peer = this.#peers.get(socket);
    if (!peer) return;
    peer.noteFrame();
    this.#receive(peer, data);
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

  #receive(peer: Peer, data: string | ArrayBuffer): void {
    try {
      this.host.receive(peer, data);
    } catch (error) {
      logError(this.ctx.id.name, error);
      tell(peer, { type: 'refused', ...refuse('server-error') });
    }
  }

  /** A phone that left the network sends no close, and would count against its address for good. */
  #closeSilent(): void {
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
