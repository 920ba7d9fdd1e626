import { Lobby, type Memory } from '../../../core/lobby/lobby.ts';
import type { Feed } from '../../../core/room/feed.ts';
import type { TableNews } from '../../../core/room/ports.ts';
import { refuse } from '../../../core/table/refusals.ts';
import { scaled } from '../../env.ts';
import { COMMANDS, SOCKETS_AT_LOBBY } from '../../limits.ts';
import { logError } from '../../log.ts';
import { reply, respond } from '../../reply.ts';
import { SocketObject } from '../../sockets/socket-object.ts';
import { uptime } from '../../supervision.ts';
import { table } from '../stubs.ts';
import { entryStore, migrate } from './store.ts';

const OFF_KEY = 'off';
/** The start of the service after which the tables were last checked. */
const CHECKED_KEY = 'checkedFor';

/** By object. The isolate usually outlasts a hibernation, which spares asking the tables again. */
const memories = new Map<string, Memory>();

/** The one lobby. All that it decides, it decides in `Lobby`. */
export class LobbyObject extends SocketObject {
  #lobby!: Lobby;
  #isOn = !this.ctx.storage.kv.get(OFF_KEY);
  #checkedFor = this.ctx.storage.kv.get<number>(CHECKED_KEY);

  constructor(ctx: DurableObjectState, env: Cloudflare.Env) {
    super(ctx, env);
    void ctx.blockConcurrencyWhile(async () => {
      await migrate(ctx.storage, [OFF_KEY]);
      this.#lobby = this.#open();
      this.resumeSockets();
    });
  }

  protected get host(): Feed {
    return this.#lobby.feed;
  }

  update(id: string, news: TableNews | null): number {
    return this.#lobby.update(id, news);
  }

  /** A `LobbyPage` as JSON. */
  async list(page = 1): Promise<string> {
    return JSON.stringify(await this.#lobby.page(page));
  }

  /** For the operator, as JSON: every table, and whether the lobby is on. */
  async listAll(): Promise<string> {
    return JSON.stringify({ tables: await this.#lobby.all(), now: Date.now(), on: this.#isOn });
  }

  /** While it is off it shows no table, and goes on taking their news. */
  switchTo(isOn: boolean): void {
    this.ctx.storage.kv.put(OFF_KEY, !isOn);
    this.#isOn = isOn;
    this.host.changed();
  }

  protected override sendOn(): Response | null {
    const isFull = this.host.sessions.size >= SOCKETS_AT_LOBBY;
    return isFull ? respond(reply(refuse('too-many-connections'))) : null;
  }

  protected override onAlarm(): Promise<void> {
    return this.#lobby.alarm();
  }

  #open(): Lobby {
    const { id, storage } = this.ctx;
    const memory = memories.get(id.toString()) ?? { cards: new Map(), featured: [], tv: null };
    memories.set(id.toString(), memory);
    return new Lobby(
      {
        ...this.runtime,
        store: entryStore(storage.kv),
        isOn: () => this.#isOn,
        isChecked: () => this.#checkedFor === uptime().upSince,
        setChecked: () => this.#setChecked(),
        ask: async (tableId) => table(tableId).listing(),
        alarmBy: (at) => this.alarmBy(at),
        report: (error) => logError(this.name, error),
      },
      scaled(COMMANDS),
      memory,
    );
  }

  #setChecked(): void {
    this.#checkedFor = uptime().upSince;
    try {
      this.ctx.storage.kv.put(CHECKED_KEY, this.#checkedFor);
    } catch (error) {
      // The lobby can still be read, and is only checked once more.
      this.report(error);
    }
  }
}
