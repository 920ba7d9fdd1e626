import type { ReactionCounts } from '../../core/protocol.ts';
import { isRefused } from '../../core/refusal.ts';
import { Room } from '../../core/room/room.ts';
import type { Command, NewTable } from '../../core/schemas.ts';
import type { Env } from '../env.ts';
import { newSecret } from '../ids.ts';
import { DIRECT_SPECTATORS, framesPerSocket } from '../limits.ts';
import { logError } from '../log.ts';
import { tryRelay } from '../placement.ts';
import { type Reply, reply } from '../reply.ts';
import { lobbyOf } from './lobby.ts';
import { RelayLinks } from './relay-links.ts';
import { SocketObject, scheduler } from './socket-object.ts';
import { sqlStore } from './store.ts';

/** One table. All that it decides, it decides in `Room`. */
export class TableObject extends SocketObject {
  protected readonly host: Room;
  readonly #relays: RelayLinks;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    const report = (error: unknown): void => logError(ctx.id.name, error);
    this.host = new Room(
      {
        ...scheduler,
        store: sqlStore(ctx.storage),
        outages: env.SELF_HOSTED?.outages ?? [],
        newSecret,
        alarmBy: (at) => this.alarmBy(at),
        list: (id, listing) =>
          void lobbyOf(env)
            .update(id, listing && JSON.stringify(listing))
            .catch(report),
        report,
      },
      framesPerSocket(env),
    );
    this.#relays = new RelayLinks(ctx.storage.kv, env, this.host.audience, report);
    this.resumeSockets();
  }

  create(id: string, token: string, request: NewTable, url: string): Reply {
    const created = this.host.create(id, token, request);
    return reply(
      isRefused(created) ? created : { ...created.view, url, invite: created.invite },
      201,
    );
  }

  command(token: string | null, command: Command): Reply {
    return reply(this.host.request(token, command));
  }

  /** Carries out a command and answers with the view after it. */
  view(token: string | null, command: Command = { type: 'nudge' }): Reply {
    return this.#answer(token, command, () => ({ ...this.host.view, now: Date.now() }));
  }

  record(token: string | null): Reply {
    return this.#answer(token, { type: 'nudge' }, () => this.host.record());
  }

  chat(token: string | null): Reply {
    return this.#answer(token, { type: 'nudge' }, () => this.host.chat(token));
  }

  /** A relay says how many it serves. The answer is a `Copy` as JSON, or null for no table. */
  checkIn(relay: string, watching: number, reactions?: ReactionCounts): string | null {
    // If this fails, the table is still there as it was last stored.
    this.host.request(null, { type: 'nudge' });
    const { view, audience } = this.host;
    if (!view) return null;
    this.#relays.update(relay, watching);
    if (reactions) audience.react(reactions);
    audience.announceSoon();
    return JSON.stringify({ view, presence: audience.presence() });
  }

  override fetch(request: Request): Response {
    const { searchParams } = new URL(request.url);
    const isCrowded = this.host.audience.guests.size >= DIRECT_SPECTATORS;
    if (!isCrowded || searchParams.has('player')) return this.acceptSocket(request);
    return tryRelay(this.#relays.firstWithRoom(searchParams.get('region') ?? ''));
  }

  #answer(token: string | null, command: Command, read: () => object): Reply {
    const done = this.host.request(token, command);
    return reply(isRefused(done) ? done : read());
  }
}
