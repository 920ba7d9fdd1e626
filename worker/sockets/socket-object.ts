import { AWAY_AFTER_MS, QUIET_AFTER_MS } from '../../core/limits.ts';
import { IP_HEADER } from '../../core/protocol/address.ts';
import { PING, PONG } from '../../core/protocol/messages.ts';
import { OBJECT_ID_HEADER, OBJECT_NAME_HEADER } from '../../core/protocol/multiplexing.ts';
import type { Greeting, Peer } from '../../core/room/ports.ts';
import { sendFrame } from '../../core/room/session.ts';
import { refuse } from '../../core/table/refusals.ts';
import { BaseObject } from '../base-object.ts';
import { settings } from '../env.ts';
import { refusalFor } from '../failure.ts';
import { CLOSING_PER_ADDRESS, SILENT_SOCKET_MS, SOCKETS_PER_ADDRESS } from '../limits.ts';
import { logError } from '../log.ts';
import { reply, respond } from '../reply.ts';
import { type Arrival, arrivalUrl } from './arrival.ts';
import { hibernating } from './hibernating.ts';
import { demultiplex } from './multiplexer.ts';
import { type Attachment, SocketPeer, type Transport } from './peer.ts';

const SWEEP_EVERY_MS = 60_000;
/**
 * After the proxy has called a socket quiet, when to see whether its player is away. The second is
 * for a last frame that was slow to arrive. A timer may ring a little early.
 */
const AWAY_CHECKS_MS = [AWAY_AFTER_MS - QUIET_AFTER_MS + 100, AWAY_AFTER_MS + 100];

/** A room, a relay or a feed, as its sockets see it. */
export interface SocketHost {
  /** With a greeting, the socket has outlived a hibernation. */
  connect(peer: Peer, greeting?: Greeting): void;
  receive(peer: Peer, data: string | ArrayBuffer): void;
  disconnect(peer: Peer): void;
  /** A player may have gone away, or come back, without a frame to say so. */
  checkPresence?(): void;
}

/**
 * An object that holds sockets, and hands them to `core` as peers. Nothing else in the Worker knows
 * whether they hibernate or come multiplexed from the proxy.
 */
export abstract class SocketObject extends BaseObject {
  protected abstract readonly host: SocketHost;
  /** Every socket whose other end is still there, even if we have closed ours. */
  readonly #peers = new Set<SocketPeer>();
  readonly #hibernating = new WeakMap<WebSocket, SocketPeer>();
  readonly #multiplexers = new Set<WebSocket>();
  #sweptAt = 0;

  constructor(ctx: DurableObjectState, env: Cloudflare.Env) {
    super(ctx, env);
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
  }

  /** Hands over the sockets that stayed open while the object hibernated. */
  protected resumeSockets(): void {
    for (const socket of this.ctx.getWebSockets()) this.#resume(socket);
  }

  override fetch(request: Request): Response {
    this.closeSilent();
    return this.sendOn(request) ?? this.#accept(request);
  }

  /** An answer that sends a new socket elsewhere, or null to take it. */
  protected sendOn(_request: Request): Response | null {
    return null;
  }

  /** How many sockets arrived in this way. Through the proxy none is counted, since all are local. */
  protected countArrivals(arrival: Arrival): number {
    return this.ctx.getWebSockets(arrivalUrl(arrival)).length;
  }

  #accept(request: Request): Response {
    const address = request.headers.get(IP_HEADER) ?? '';
    if (!this.#makeRoomFor(address)) return respond(reply(refuse('too-many-connections')));
    const { 0: webSocket, 1: ours } = new WebSocketPair();
    if (settings().isProxied) {
      this.#acceptMultiplexer(ours);
      const { id } = this.ctx;
      const headers = { [OBJECT_ID_HEADER]: id.toString(), [OBJECT_NAME_HEADER]: id.name ?? '' };
      return new Response(null, { status: 101, webSocket, headers });
    }
    this.ctx.acceptWebSocket(ours, [address, request.url]);
    this.#hibernating.set(ours, this.#open(hibernating(this.ctx, ours)));
    return new Response(null, { status: 101, webSocket });
  }

  override webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): void {
    const peer = this.#hibernating.get(socket);
    if (peer) this.#receive(peer, data);
  }

  override webSocketClose(socket: WebSocket): void {
    const peer = this.#hibernating.get(socket) ?? this.#resume(socket);
    // If this close is what woke the object, the host has yet to learn who is leaving.
    if (!peer.isIntroduced) this.#introduce(peer);
    this.#forget(peer);
  }

  override webSocketError(socket: WebSocket): void {
    this.webSocketClose(socket);
  }

  protected override hasSockets(): boolean {
    return this.#peers.size > 0 || this.#multiplexers.size > 0;
  }

  /** A phone that left the network sends no close, and would count against its address for good. */
  protected closeSilent(): void {
    const now = Date.now();
    if (now - this.#sweptAt < SWEEP_EVERY_MS) return;
    this.#sweptAt = now;
    for (const peer of this.#peers) if (now - peer.heardAt() >= SILENT_SOCKET_MS) peer.close();
  }

  /** At its limit, an address's quietest socket yields if it has missed a ping. */
  #makeRoomFor(address: string): boolean {
    const { limitScale } = settings();
    const held = [...this.#peers].filter(({ transport }) => transport.address === address);
    const open = held.filter(({ isClosed }) => !isClosed);
    if (held.length - open.length >= CLOSING_PER_ADDRESS * limitScale) return false;
    if (open.length < SOCKETS_PER_ADDRESS * limitScale) return true;
    const quietest = open.reduce((one, other) => (other.heardAt() < one.heardAt() ? other : one));
    if (Date.now() - quietest.heardAt() < QUIET_AFTER_MS) return false;
    quietest.close();
    return true;
  }

  #acceptMultiplexer(socket: WebSocket): void {
    // It keeps the object in memory anyway, so a timer costs nothing.
    const sweep = setInterval(() => this.closeSilent(), SWEEP_EVERY_MS);
    this.#multiplexers.add(socket);
    demultiplex(socket, {
      open: (transport) => this.#open(transport),
      message: (peer, data) => this.#receive(peer, data),
      quiet: ({ greeting }, isQuiet) => {
        if (!greeting?.hashes.length) return;
        for (const delayMs of isQuiet ? AWAY_CHECKS_MS : [0])
          setTimeout(() => this.host.checkPresence?.(), delayMs);
      },
      close: (peer) => this.#forget(peer),
      end: () => {
        clearInterval(sweep);
        this.#multiplexers.delete(socket);
      },
    });
  }

  #open(transport: Transport): SocketPeer {
    const peer = this.#enrol(transport);
    peer.expectGreeting();
    this.#introduce(peer);
    return peer;
  }

  #resume(socket: WebSocket): SocketPeer {
    const peer = this.#enrol(hibernating(this.ctx, socket), socket.deserializeAttachment());
    this.#hibernating.set(socket, peer);
    peer.isClosed = socket.readyState !== WebSocket.OPEN;
    if (!peer.isClosed) this.#introduce(peer);
    return peer;
  }

  #enrol(transport: Transport, attachment?: Attachment): SocketPeer {
    const peer = new SocketPeer(transport, () => this.host.disconnect(peer), attachment);
    this.#peers.add(peer);
    return peer;
  }

  #introduce(peer: SocketPeer): void {
    peer.isIntroduced = true;
    this.host.connect(peer, peer.greeting);
  }

  /** A handler that threw would leave the frame unanswered. */
  #receive(peer: SocketPeer, data: string | ArrayBuffer): void {
    peer.noteFrame();
    try {
      this.host.receive(peer, data);
    } catch (error) {
      logError(this.ctx.id.name, error);
      sendFrame(peer, { type: 'refused', ...refusalFor(error) });
    }
  }

  #forget(peer: SocketPeer): void {
    peer.close();
    this.#peers.delete(peer);
  }
}
