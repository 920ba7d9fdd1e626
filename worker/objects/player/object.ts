import type { Report, Wants } from '../../../core/player/listeners.ts';
import { PlayerList } from '../../../core/player/player-list.ts';
import type { Holding } from '../../../core/player/schemas.ts';
import type { Device } from '../../../core/player/subscriptions.ts';
import type { Place } from '../../../core/player/summary.ts';
import type { Feed } from '../../../core/room/feed.ts';
import { scaled, settings } from '../../env.ts';
import { keyedStore } from '../../keyed-store.ts';
import { COMMANDS } from '../../limits.ts';
import { logError } from '../../log.ts';
import { type Reply, reply } from '../../reply.ts';
import { SocketObject } from '../../sockets/socket-object.ts';
import { listenAt } from './listeners.ts';
import { newPushKeys, type PushKeys, sendPush } from './web-push.ts';

const FORMAT = 1;
const HEAD_KEY = 'head';

interface Head {
  readonly format: number;
  /** An object that its alarm wakes may not be told its name. */
  readonly id: string;
  /** Each player has their own, so no object is asked by all, and a backup has them. */
  readonly pushKeys?: PushKeys;
}

/** One player's list and devices, named by the hash of their key. `PlayerList` decides everything. */
export class PlayerObject extends SocketObject {
  protected readonly host: Feed;
  readonly #player: PlayerList;
  readonly #id = this.ctx.id.name ?? this.#head()?.id ?? '';

  constructor(ctx: DurableObjectState, env: Cloudflare.Env) {
    super(ctx, env);
    const { kv } = ctx.storage;
    this.#player = new PlayerList(
      {
        ...this.runtime,
        id: this.#id,
        copy: settings().copy,
        entries: keyedStore(kv, 'entry/'),
        devices: keyedStore(kv, 'device/'),
        outbox: this.openOutbox((address) => this.#player.deliver(address)),
        push: async (device, message) => sendPush(await this.#pushKeys(), device, message),
        listen: (place, listener) => listenAt(place, this.#id, listener),
        report: (error) => logError(this.#id, error),
      },
      scaled(COMMANDS),
    );
    this.host = this.#player.feed;
    this.resumeSockets();
  }

  async add(key: string, holdings: readonly Holding[]): Promise<void> {
    if (!this.#head()) this.#saveHead();
    await this.#player.add(key, holdings);
  }

  holdings(key: string): Reply {
    return reply({ holdings: this.#player.holdings(key) });
  }

  async list(page: number): Promise<Reply> {
    return reply(await this.#player.list(page));
  }

  forget(place: Place): Promise<void> {
    return this.#player.forget([place]);
  }

  async pushKey(): Promise<Reply> {
    return reply({ publicKey: (await this.#pushKeys()).publicKey });
  }

  async subscribe(device: Omit<Device, 'at'>): Promise<void> {
    await this.#pushKeys();
    await this.#player.subscribe(device);
  }

  unsubscribe(endpoint: string): void {
    this.#player.unsubscribe(endpoint);
  }

  async eraseAll(): Promise<void> {
    const released = this.#player.clear();
    this.erase();
    await released;
  }

  /** `report` is a `Report` or null, as JSON. */
  tell(place: Place, report: string): Wants {
    return this.#player.tell(place, JSON.parse(report) as Report | null);
  }

  protected override onAlarm(): void {
    this.closeSilent();
  }

  protected override isErased(): boolean {
    return !this.#head();
  }

  protected override get name(): string {
    return this.#id;
  }

  async #pushKeys(): Promise<PushKeys> {
    const made = this.#head()?.pushKeys ?? (await newPushKeys());
    // Another request may have stored a pair meanwhile.
    const stored = this.#head()?.pushKeys;
    if (!stored) this.#saveHead(made);
    return stored ?? made;
  }

  #head(): Head | undefined {
    return this.ctx.storage.kv.get<Head>(HEAD_KEY);
  }

  #saveHead(pushKeys?: PushKeys): void {
    this.ctx.storage.kv.put(HEAD_KEY, { format: FORMAT, id: this.#id, pushKeys });
  }
}
