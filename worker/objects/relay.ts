import { Relay } from '../../core/room/relay.ts';
import { type Env, isBehindGate } from '../env.ts';
import { framesPerSocket, SOCKETS_PER_RELAY } from '../limits.ts';
import { logError } from '../log.ts';
import { parseRelayName, tryRelay } from '../placement.ts';
import { type Reply, reply } from '../reply.ts';
import { askTable } from '../tables.ts';
import { scheduler } from './socket-host.ts';
import { SocketObject } from './socket-object.ts';
import { acceptTrunk } from './trunk.ts';

/** Serves up to a thousand of one table's spectators. */
export class RelayObject extends SocketObject {
  protected readonly host: Relay;
  readonly #tableId: string;
  readonly #index: number;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    const relay = ctx.id.name ?? '';
    const { tableId, index } = parseRelayName(relay);
    this.#tableId = tableId;
    this.#index = index;
    this.host = new Relay(
      {
        ...scheduler,
        async checkIn(watching, reactions) {
          const answer = await askTable(env, tableId, {
            type: 'check-in',
            relay,
            watching,
            reactions,
          });
          return answer.status === 200 ? JSON.parse(answer.body) : null;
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
    if (this.host.guests.size >= SOCKETS_PER_RELAY) return tryRelay(this.#index + 1);
    return isBehindGate(this.env)
      ? acceptTrunk(this.ctx.id, this.#tableId, () => this.host)
      : this.acceptSocket(new URL(request.url).searchParams);
  }
}
