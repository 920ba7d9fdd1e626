import type { RelayLoad } from '../../core/room/ports.ts';
import { Relay } from '../../core/room/relay.ts';
import { scaled } from '../env.ts';
import { COMMANDS, SOCKETS_PER_RELAY } from '../limits.ts';
import { logError } from '../log.ts';
import { type Reply, reply } from '../reply.ts';
import { SocketObject } from '../sockets/socket-object.ts';
import { parseRelayName, table, tryRelay } from './stubs.ts';

/** Serves up to a thousand of one table's spectators. */
export class RelayObject extends SocketObject {
  protected readonly host: Relay;
  readonly #index: number;

  constructor(ctx: DurableObjectState, env: Cloudflare.Env) {
    super(ctx, env);
    const name = ctx.id.name ?? '';
    const { tableId, index } = parseRelayName(name);
    this.#index = index;
    this.host = new Relay(
      {
        ...this.runtime,
        async checkIn(watching, reactions) {
          const replica = await table(tableId).checkIn(name, watching, reactions);
          return replica && JSON.parse(replica);
        },
        forward: async (requests) =>
          JSON.parse(await table(tableId).forward(JSON.stringify(requests))),
        report: (error) => logError(tableId, error),
      },
      scaled(COMMANDS),
    );
    this.resumeSockets();
  }

  push(frame: string): RelayLoad {
    return this.host.push(frame);
  }

  /** Answers as the table's own `view` does, or with null while there is no replica. */
  view(): Reply | null {
    const { view } = this.host;
    return view && reply({ ...view, now: Date.now() });
  }

  protected override sendOn(): Response | null {
    const isFull = this.host.sessions.size >= SOCKETS_PER_RELAY;
    return isFull ? tryRelay(this.#index + 1) : null;
  }
}
