import type { Listener, Listeners } from '../../../core/player/listeners.ts';
import { tournamentSource } from '../../../core/player/sources.ts';
import { isRefused } from '../../../core/refusal.ts';
import type { Region } from '../../../core/regions.ts';
import type { Feed } from '../../../core/room/feed.ts';
import { Director } from '../../../core/tournament/director.ts';
import { publicView, summaryOf } from '../../../core/tournament/reading.ts';
import { refuse } from '../../../core/tournament/refusals.ts';
import type { Entry, TournamentCommand } from '../../../core/tournament/schemas.ts';
import type { CreatedTournament } from '../../../core/tournament/view.ts';
import { scaled } from '../../env.ts';
import { newId, newSecret } from '../../ids.ts';
import { COMMANDS } from '../../limits.ts';
import { type Reply, reply } from '../../reply.ts';
import { SocketObject } from '../../sockets/socket-object.ts';
import { uptime } from '../../supervision.ts';
import { openListeners } from '../player/listeners.ts';
import { codes, table } from '../stubs.ts';
import { sqlStore } from './store.ts';

/** How long the answer to `start` waits for the round's tables. */
const OPENS_WITHIN_MS = 5000;
/** Lets a round's tables be made before any player's object is told. */
const PLAYERS_AFTER_MS = 500;

/** One tournament. All that it decides, it decides in `Director`. Whatever is large crosses as JSON. */
export class TournamentObject extends SocketObject {
  protected readonly host: Feed;
  readonly #director: Director;
  readonly #listeners: Listeners;
  #opened = Promise.withResolvers<void>();

  constructor(ctx: DurableObjectState, env: Cloudflare.Env) {
    super(ctx, env);
    const outbox = this.openOutbox((address) => this.#deliver(address));
    this.#director = new Director(
      {
        ...this.runtime,
        store: sqlStore(ctx.storage, () => this.erase()),
        uptime,
        newTableId: newId,
        alarmBy: (at) => this.alarmBy(at),
        post: (address) => outbox.post(address),
        order: (id, order, region) => table(id, region).obey(JSON.stringify(order)),
        watch: async (id) => JSON.parse(await table(id).watch()),
        changed: () => this.#changed(),
        report: (error) => this.report(error),
      },
      scaled(COMMANDS),
    );
    this.host = this.#director.wall.feed;
    this.#listeners = openListeners(
      { kind: 'tournament', id: this.#director.state?.head.id ?? this.name },
      tournamentSource(this.#director, this.runtime.now),
      {
        kv: ctx.storage.kv,
        outbox: { post: (address) => outbox.post(address, PLAYERS_AFTER_MS) },
        alarmBy: (at) => this.alarmBy(at),
      },
    );
    this.resumeSockets();
  }

  /** `plan` has the `settings`, the organiser's `region` and any `roster` to begin with. */
  create(token: string, plan: string, code: string, url: string): Reply {
    const invite = newSecret();
    const state = this.#director.create({
      ...JSON.parse(plan),
      id: this.name,
      token,
      invite,
      code,
    });
    if (isRefused(state)) return reply(state);
    return reply({ ...publicView(state), url, invite, code } satisfies CreatedTournament, 201);
  }

  view(token: string | null): Reply {
    return reply(this.#director.view(token));
  }

  summary(): Reply {
    const { state } = this.#director;
    return reply(state ? summaryOf(state) : refuse('no-tournament'));
  }

  enter(token: string, entry: Entry, region: Region): Reply {
    return reply(this.#director.enter(token, entry, region));
  }

  async command(token: string, command: TournamentCommand): Promise<Reply> {
    const answer = this.#director.command(token, command);
    // A program that reads the view next expects to find the round there.
    if (command.type === 'start' && !isRefused(answer) && this.#director.isOpening)
      await Promise.race([this.#opened.promise, scheduler.wait(OPENS_WITHIN_MS)]);
    return reply(answer);
  }

  invitation(code: string): Reply {
    return reply(this.#director.invitation(code));
  }

  roster(token: string): Reply {
    return reply(this.#director.roster(token));
  }

  moderate(): Reply {
    return reply(this.#director.delete());
  }

  leadOnTo(next: string): void {
    this.#director.leadOnTo(next);
  }

  takeReport(tableId: string, report: string): void {
    this.#director.takeReport(tableId, JSON.parse(report));
  }

  show(tableId: string, board: string): boolean {
    return this.#director.wall.show(tableId, JSON.parse(board));
  }

  /** A player's object gets a `Report` or null, as JSON. */
  listen(player: string, listener: Listener): string {
    return JSON.stringify(this.#listeners.listen(player, listener));
  }

  protected override onAlarm(): void {
    this.closeSilent();
    this.#director.alarm();
  }

  protected override isErased(): boolean {
    return !this.#director.state;
  }

  #changed(): void {
    this.#listeners.check();
    if (this.#director.isOpening) return;
    this.#opened.resolve();
    this.#opened = Promise.withResolvers();
  }

  #deliver(address: string): Promise<void> {
    const [kind, name = '', id = ''] = address.split('/');
    if (kind === 'player') return this.#listeners.deliver(name);
    return kind === 'code' ? codes().free(name, id) : this.#director.orderTable(name);
  }
}
