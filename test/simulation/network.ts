import { PING, PONG } from '../../core/protocol/messages.ts';
import { refuse } from '../../core/table/refusals.ts';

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
    /** While set, new sockets and probes vanish, and their senders are not told. */
    isSwallowing: false,
    dials: 0,
    probe: () =>
      new Promise((resolve) => {
        const isLost = network.isSwallowing || !network.isReachable || service.isDown;
        const trouble = isLost ? refuse('connection-lost').error : null;
        world.later(network.isSwallowing ? 10_000 : 4 * network.latencyMs(), () =>
          resolve(trouble),
        );
      }),
    sockets: new Set(),
    WebSocket: class extends EventTarget {
      readyState = 0;
      /** From now on everything vanishes, and neither end is told. */
      isMuted = false;
      #pingedAt = 0;
      #up = lane(this, (deliver) => (service.isDown ? deliver() : service.run(deliver)));
      #down = lane(this);
      #peer = {
        send: (frame) => {
          const data = network.toClient(frame, service.peers.get(this.#peer)?.hashes);
          this.#carry(this.#down, () => {
            if (this.readyState === 1) this.dispatchEvent(new MessageEvent('message', { data }));
          });
        },
        close: () => {
          this.#hangUp();
          this.#down(() => this.#closed());
        },
        remember: (greeting) => service.peers.set(this.#peer, greeting),
        pingedAt: () => this.#pingedAt,
      };

      constructor() {
        super();
        network.sockets.add(this);
        network.dials++;
        this.isMuted = network.isSwallowing;
        this.#up(() => {
          if (!network.isReachable || service.isDown) return this.#closed();
          this.#down(() => {
            if (this.readyState !== 0) return;
            this.readyState = 1;
            this.dispatchEvent(new Event('open'));
          });
          service.peers.set(this.#peer, undefined);
          service.room.connect(this.#peer);
        });
      }

      send(frame) {
        this.#carry(this.#up, () => {
          if (!service.peers.has(this.#peer)) return;
          if (frame !== PING) return service.room.receive(this.#peer, network.toServer(frame));
          this.#pingedAt = service.now();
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
  function lane(socket, arrive = (deliver) => deliver()) {
    let freeAt = 0;
    return (deliver) => {
      freeAt = Math.max(freeAt, world.now() + network.latencyMs());
      world.later(freeAt - world.now(), () => socket.isMuted || arrive(deliver));
    };
  }

  return network;
}
