import { PING, PONG } from '../../core/protocol/messages.ts';

/** WebSockets to a simulated service, over a network that is as bad as its fields say. */
export function simulatedNetwork(world, service) {
  const network = {
    latencyMs: () => 10,
    /** How many copies of a frame arrive: none, one or two. */
    copies: () => 1,
    /** See, and may change, every frame on its way. */
    toServer: (frame) => frame,
    toClient: (frame) => frame,
    isReachable: true,
    sockets: new Set(),
    WebSocket: class extends EventTarget {
      readyState = 0;
      /** From now on everything vanishes, and neither end is told. */
      isMuted = false;
      #pingedAt = 0;
      #up = lane(this);
      #down = lane(this);
      #peer = {
        send: (frame) => {
          const data = network.toClient(frame);
          this.#carry(this.#down, () => {
            if (this.readyState === 1) this.dispatchEvent(new MessageEvent('message', { data }));
          });
        },
        close: () => {
          this.#hangUp();
          this.#down(() => this.#closed());
        },
        remember: (hashes) => service.peers.set(this.#peer, hashes),
        pingedAt: () => this.#pingedAt,
      };

      constructor() {
        super();
        network.sockets.add(this);
        this.#up(() => {
          if (!network.isReachable) return this.#closed();
          this.#down(() => {
            if (this.readyState !== 0) return;
            this.readyState = 1;
            this.dispatchEvent(new Event('open'));
          });
          service.peers.set(this.#peer, null);
          service.room.connect(this.#peer);
        });
      }

      send(frame) {
        this.#carry(this.#up, () => {
          if (!service.peers.has(this.#peer)) return;
          if (frame !== PING) return service.room.receive(this.#peer, network.toServer(frame));
          this.#pingedAt = world.now();
          this.#peer.send(PONG);
        });
      }

      close() {
        this.readyState = 3;
        network.sockets.delete(this);
        this.#up(() => this.#hangUp());
      }

      /** The server's end closes, whether or not the client's end hears of it. */
      cut() {
        this.#peer.close();
      }

      #carry(along, deliver) {
        for (let copy = network.copies(); copy > 0; copy--) along(deliver);
      }

      #hangUp() {
        if (service.peers.delete(this.#peer)) service.room.disconnect(this.#peer);
      }

      #closed() {
        if (this.readyState === 3) return;
        this.readyState = 3;
        network.sockets.delete(this);
        this.dispatchEvent(new Event('close'));
      }
    },
  };

  /** One direction of a socket: things arrive late, but in order. */
  function lane(socket) {
    let freeAt = 0;
    return (deliver) => {
      freeAt = Math.max(freeAt, world.now() + network.latencyMs());
      world.later(freeAt - world.now(), () => socket.isMuted || deliver());
    };
  }

  return network;
}
