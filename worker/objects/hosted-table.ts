import type { ReactionCounts } from '../../core/protocol.ts';
import { isRefused } from '../../core/refusal.ts';
import type { Platform } from '../../core/room/ports.ts';
import { Room } from '../../core/room/room.ts';
import type { Command, NewTable } from '../../core/schemas.ts';
import { refuse } from '../../core/table/refusals.ts';
import type { Env } from '../env.ts';
import { newSecret } from '../ids.ts';
import { DIRECT_SPECTATORS, framesPerSocket } from '../limits.ts';
import { logError } from '../log.ts';
import { tryRelay } from '../placement.ts';
import { type Reply, reply } from '../reply.ts';
import { lobbyOf } from './lobby.ts';
import { RelayLinks } from './relay-links.ts';

/** After a deadline has failed. The runtime's own retries would end after six. */
export const ALARM_RETRY_MS = 30_000;

type Creation = { readonly token: string; readonly request: NewTable; readonly url: string };
type Caller = { readonly token: string | null };
type CheckIn = {
  readonly relay: string;
  readonly watching: number;
  readonly reactions?: ReactionCounts;
};

/** What the Worker and the relays can ask of a table. */
export type Question =
  | ({ readonly type: 'create' } & Creation)
  | ({ readonly type: 'command'; readonly command: Command } & Caller)
  | ({ readonly type: 'view'; readonly after?: Command } & Caller)
  | ({ readonly type: 'record' | 'chat' } & Caller)
  | ({ readonly type: 'check-in' } & CheckIn);

/** What a table gets from the object that it lives in. */
export interface Lodging extends Pick<Platform, 'now' | 'later' | 'store' | 'alarmBy'> {
  readonly kv: SyncKvStorage;
}

const NUDGE: Command = { type: 'nudge' };

/** A table, wired to the Worker, its relays and the lobby. All that it decides, it decides in `Room`. */
export class HostedTable {
  readonly room: Room;
  readonly #id: string;
  readonly #lodging: Lodging;
  readonly #relays: RelayLinks;

  constructor(id: string, lodging: Lodging, env: Env) {
    const report = (error: unknown): void => logError(id, error);
    this.#id = id;
    this.#lodging = lodging;
    this.room = new Room(
      {
        ...lodging,
        outages: env.SELF_HOSTED?.outages ?? [],
        newSecret,
        list: (id, listing) =>
          void lobbyOf(env)
            .update(id, listing && JSON.stringify(listing))
            .catch(report),
        report,
      },
      framesPerSocket(env),
    );
    this.#relays = new RelayLinks(id, lodging.kv, env, this.room.audience);
  }

  answer(question: Question): Reply {
    const { room } = this;
    switch (question.type) {
      case 'create':
        return this.#create(question);
      case 'command':
        return reply(room.request(question.token, question.command));
      case 'view':
        return this.#read(question, () => ({ ...room.view, now: Date.now() }), question.after);
      case 'record':
        return this.#read(question, () => room.record());
      case 'chat':
        return this.#read(question, () => room.chat(question.token));
      case 'check-in':
        return this.#checkIn(question);
    }
  }

  /** Sends a spectator's socket on to a relay, or returns null if it is to be served here. */
  divert(searchParams: URLSearchParams): Response | null {
    const isCrowded = this.room.audience.guests.size >= DIRECT_SPECTATORS;
    if (!isCrowded || searchParams.has('player')) return null;
    return tryRelay(this.#relays.firstWithRoom(searchParams.get('region') ?? ''));
  }

  alarm(): void {
    try {
      this.room.alarm();
    } catch (error) {
      logError(this.#id, error);
      this.#lodging.alarmBy(Date.now() + ALARM_RETRY_MS);
    }
  }

  #create({ token, request, url }: Creation): Reply {
    const created = this.room.create(this.#id, token, request);
    return reply(
      isRefused(created) ? created : { ...created.view, url, invite: created.invite },
      201,
    );
  }

  #read({ token }: Caller, read: () => object, after = NUDGE): Reply {
    const done = this.room.request(token, after);
    return reply(isRefused(done) ? done : read());
  }

  /** A relay says how many it serves, and gets a `Copy`. */
  #checkIn({ relay, watching, reactions }: CheckIn): Reply {
    // If this fails, the table is still there as it was last stored.
    this.room.request(null, NUDGE);
    const { view, audience } = this.room;
    if (!view) return reply(refuse('no-table'));
    this.#relays.update(relay, watching);
    if (reactions) audience.react(reactions);
    audience.announceSoon();
    return reply({ view, presence: audience.presence() });
  }
}
