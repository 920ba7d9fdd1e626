import { Relay } from '../../core/room/relay.ts';
import type { Env } from '../env.ts';
import { framesPerSocket, SOCKETS_PER_RELAY } from '../limits.ts';
import { logError } from '../log.ts';
import { parseRelayName, tryRelay } from '../placement.ts';
import { type Reply, reply } from '../reply.ts';
import { SocketObject, scheduler } from './socket-object.ts';

/** Serves up to a thousand of one table's spectators. */
export class RelayObject extends SocketObject {
  protected readonly host: Relay;
  readonly #index: number;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    const name = ctx.id.name ?? '';
    const { tableId, index } = parseRelayName(name);
    this.#index = index;
    this.host = new Relay(
      {
        ...scheduler,
        async checkIn(watching, reactions) {
          const copy = await env.TABLES.getByName(tableId).checkIn(name, watching, reactions);
          return copy === null ? null : JSON.parse(copy);
        },
        report: (error) => logError(tableId, error),
      },
      framesPerSocket(env),
    );
    this.resumeSockets();
  }

  push(frame: string): void {
    this.host.push(frame);
  }

  /** Answers as the table's own `view` does, or with null while there is no copy. */
  view(): Reply | null {
    const { view } = this.host;
    return view && reply({ ...view, now: Date.now() });
  }

  override fetch(request: Request): Response {
    const isFull = this.host.guests.size >= SOCKETS_PER_RELAY;
    return isFull ? tryRelay(this.#index + 1) : this.acceptSocket(request);
  }
}
