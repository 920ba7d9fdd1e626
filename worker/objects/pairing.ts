import { PairingQueue } from '../../core/pairing/queue.ts';
import type { Seek } from '../../core/pairing/schemas.ts';
import type { Region } from '../../core/regions.ts';
import type { Feed } from '../../core/room/feed.ts';
import { scaled } from '../env.ts';
import { newId } from '../ids.ts';
import { COMMANDS } from '../limits.ts';
import { logError } from '../log.ts';
import { type Reply, reply } from '../reply.ts';
import { SocketObject } from '../sockets/socket-object.ts';
import { table } from './stubs.ts';

/** The one place where people who want an opponent meet. It stores nothing. */
export class PairingObject extends SocketObject {
  protected readonly host: Feed;
  readonly #queue: PairingQueue;

  constructor(ctx: DurableObjectState, env: Cloudflare.Env) {
    super(ctx, env);
    this.#queue = new PairingQueue(
      {
        ...this.runtime,
        random: Math.random,
        async arrange(arrangement, region) {
          const id = newId();
          const { status, body } = await table(id, region).arrange(JSON.stringify(arrangement));
          if (status !== 200) throw new Error(`The table was refused: ${body}`);
          return id;
        },
        report: (error) => logError(this.name, error),
      },
      scaled(COMMANDS),
    );
    this.host = this.#queue.feed;
    this.resumeSockets();
  }

  async ask(token: string, seek: Seek, region: Region): Promise<Reply> {
    return reply(await this.#queue.ask(token, seek, region));
  }
}
