import type { Listener, Listeners } from '../../../core/player/listeners.ts';
import { tableSource } from '../../../core/player/sources.ts';
import { isRefused } from '../../../core/refusal.ts';
import { ALL_REGIONS, areFarApart, HOSTING_REGIONS, type Region } from '../../../core/regions.ts';
import type { TableNews } from '../../../core/room/ports.ts';
import type { Replica } from '../../../core/room/relay.ts';
import { Room } from '../../../core/room/room.ts';
import { TournamentLink } from '../../../core/room/tournament-link.ts';
import { mayHaveMissedGap } from '../../../core/table/outage.ts';
import type { ReactionCounts } from '../../../core/table/reactions.ts';
import type { Command, NewTable } from '../../../core/table/schemas.ts';
import type { Gap } from '../../../core/table/uptime.ts';
import { scaled, settings } from '../../env.ts';
import { refusalFor } from '../../failure.ts';
import { newSecret } from '../../ids.ts';
import { COMMANDS, DIRECT_SPECTATORS, FAR_SPECTATORS } from '../../limits.ts';
import { logError } from '../../log.ts';
import { type Reply, reply } from '../../reply.ts';
import { arrivalOf } from '../../sockets/arrival.ts';
import { SocketObject } from '../../sockets/socket-object.ts';
import { isSupervised, uptime } from '../../supervision.ts';
import { openListeners } from '../player/listeners.ts';
import { heartbeat, lobby, tournament, tryRelay } from '../stubs.ts';
import { deliver } from './deliver.ts';
import { Relays } from './relays.ts';
import { sqlStore } from './store.ts';

const LISTING_KEY = 'listing';
const NUDGE: Command = { type: 'nudge' };

/** One table, with its own database, alarm and sockets. All that it decides, it decides in `Room`. */
export class TableObject extends SocketObject {
  protected readonly host: Room;
  readonly #id: string;
  readonly #relays: Relays;
  readonly #link: TournamentLink;
  readonly #listeners: Listeners;
  #gaps: readonly Gap[] = [];
  #hasRelayNews = false;

  constructor(ctx: DurableObjectState, env: Cloudflare.Env) {
    super(ctx, env);
    const report = (error: unknown): void => this.report(error);
    const outbox = this.openOutbox((address) =>
      deliver(address, this.#id, this.host, this.#link, this.#listeners),
    );
    this.host = new Room(
      {
        ...this.runtime,
        store: sqlStore(ctx, () => this.erase()),
        copy: settings().copy,
        uptime,
        gaps: () => this.#gaps,
        newSecret,
        alarmBy: (at) => this.alarmBy(at),
        post: (address, delayMs) => outbox.post(address, delayMs),
        lobby: {
          load: () => ctx.storage.kv.get(LISTING_KEY),
          save: (listing) => ctx.storage.kv.put(LISTING_KEY, listing),
          tell: (news) => lobby().update(this.#id, news),
        },
        changed: () => {
          this.#link.changed();
          this.#listeners.check();
        },
        report,
        refusalFor,
      },
      scaled(COMMANDS),
    );
    // An alarm from an index that was made again wakes an object without its name.
    this.#id = ctx.id.name ?? this.host.view?.id ?? '';
    this.#relays = new Relays(this.#id, ctx.storage.kv, this.host);
    this.#link = new TournamentLink(
      {
        ...this.runtime,
        show: (id, board) => tournament(id).show(this.#id, JSON.stringify(board)),
        report: (error) => logError(this.#id, error),
      },
      this.host,
    );
    this.#listeners = openListeners(
      { kind: 'table', id: this.#id },
      tableSource(this.host, this.runtime.now),
      { kv: ctx.storage.kv, outbox, alarmBy: (at) => this.alarmBy(at) },
    );
    this.resumeSockets();
    this.#learnOfGaps();
  }

  create(token: string, request: NewTable, url: string): Reply {
    const created = this.host.create(this.#id, token, request);
    return reply(
      isRefused(created) ? created : { ...created.view, url, invite: created.invite },
      201,
    );
  }

  /** Makes the table from an `Arrangement` as JSON. */
  arrange(arrangement: string): Reply {
    return reply(this.host.arrange(this.#id, JSON.parse(arrangement)));
  }

  /** Takes its tournament's `TableOrder` as JSON. */
  obey(order: string): void {
    this.#link.obey(this.#id, JSON.parse(order));
  }

  /** A `Board` as JSON, for its tournament's wall. */
  watch(): string {
    return JSON.stringify(this.#link.watch());
  }

  command(token: string | null, command: Command): Reply {
    return reply(this.host.request(token, command));
  }

  /** The view, as it is after a command. */
  view(token: string | null, command = NUDGE): Reply {
    return this.#read(token, () => ({ ...this.host.view, now: Date.now() }), command);
  }

  record(token: string | null, match?: number, hasProofs?: boolean): Reply {
    return this.#read(token, () => this.host.reader.record(match, hasProofs));
  }

  records(after?: number): Reply & { readonly next?: number } {
    const done = this.host.request(null, NUDGE);
    if (isRefused(done)) return reply(done);
    const { lines, next } = this.host.reader.records(after);
    return { status: 200, body: lines, next };
  }

  matches(after?: number): Reply {
    return this.#read(null, () => this.host.reader.matches(after));
  }

  events(after?: number, upTo?: number): Reply {
    return this.#read(null, () => this.host.reader.events(after, upTo));
  }

  chat(token: string): Reply {
    return this.#read(token, () => this.host.reader.chat(token));
  }

  audience(token: string | null): Reply {
    return this.#read(token, () => this.host.audience.read(token));
  }

  /** A relay brings a list of `Forwarded` as JSON, and gets the answers likewise. */
  forward(requests: string): string {
    return JSON.stringify(this.host.audience.takeFromRelay(JSON.parse(requests)));
  }

  /** For the lobby. Null if the table is unlisted or gone. */
  listing(): TableNews | null {
    return this.host.lister.answer();
  }

  /** A player's object gets a `Report` or null, as JSON. */
  listen(player: string, listener: Listener): string {
    return JSON.stringify(this.#listeners.listen(player, listener));
  }

  moderate(action: 'unlist' | 'delete'): Reply {
    return reply(this.host.moderate(action));
  }

  /**
   * A relay says how many it serves. It gets a `Replica` as JSON, or null if the table is gone. Its news
   * is passed on from the alarm, so that no chain of calls leads back to it.
   */
  checkIn(relay: string, watching: number, reactions?: ReactionCounts): string | null {
    const { view, connections, audience } = this.host;
    if (!view) return null;
    this.#relays.checkIn(relay, watching);
    if (reactions) connections.react(reactions);
    this.#hasRelayNews = true;
    this.alarmBy(Date.now() + connections.batchMs());
    return JSON.stringify({
      view,
      presence: connections.presence(),
      audience: audience.snapshot(),
    } satisfies Replica);
  }

  protected override sendOn(request: Request): Response | null {
    const { region, isPlayer } = arrivalOf(request);
    if (isPlayer) return null;
    const isCrowded = this.host.connections.sessions.size >= DIRECT_SPECTATORS;
    return isCrowded || this.#hasFarAudience(region)
      ? tryRelay(this.#relays.firstWithRoom(region))
      : null;
  }

  /** A table cannot tell where it is, but it was made near its players. */
  #hasFarAudience(region: Region): boolean {
    if (!HOSTING_REGIONS.includes(region)) return false;
    if (this.countArrivals({ region, isPlayer: false }) < FAR_SPECTATORS) return false;
    const players = ALL_REGIONS.filter((one) =>
      this.countArrivals({ region: one, isPlayer: true }),
    );
    return players.length > 0 && players.every((one) => areFarApart(one, region));
  }

  protected override onAlarm(): void {
    this.closeSilent();
    this.host.alarm();
    this.#listeners.check(false);
    if (this.#hasRelayNews) this.host.connections.announce();
    this.#hasRelayNews = false;
  }

  protected override isErased(): boolean {
    return !this.host.view;
  }

  protected override get name(): string {
    return this.#id;
  }

  /** Nothing is judged until they are known. A table in brisk play never has to ask. */
  #learnOfGaps(): void {
    const { view } = this.host;
    if (!view || isSupervised() || !mayHaveMissedGap(view, Date.now())) return;
    void this.ctx.blockConcurrencyWhile(async () => {
      try {
        this.#gaps = await heartbeat().gapsSince(view.at);
      } catch (error) {
        this.report(error);
      }
    });
  }

  #read(token: string | null, read: () => object, command = NUDGE): Reply {
    const done = this.host.request(token, command);
    return reply(isRefused(done) ? done : read());
  }
}
