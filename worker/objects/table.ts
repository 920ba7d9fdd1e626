import type { Room } from '../../core/room/room.ts';
import type { Env } from '../env.ts';
import type { Reply } from '../reply.ts';
import { HostedTable, type Question } from './hosted-table.ts';
import { ownShelf } from './own-shelf.ts';
import { scheduler } from './socket-host.ts';
import { SocketObject } from './socket-object.ts';
import { storeOn } from './store.ts';

/** One table, as Cloudflare keeps it: with a database, an alarm and sockets of its own. */
export class TableObject extends SocketObject {
  protected readonly host: Room;
  readonly #table: HostedTable;
  #alarmAt: number | null = null;

  constructor(ctx: DurableObjectState, env: Env) {
    super(ctx, env);
    const { storage } = ctx;
    void ctx.blockConcurrencyWhile(async () => {
      this.#alarmAt = await storage.getAlarm();
    });
    this.#table = new HostedTable(
      ctx.id.name ?? '',
      {
        ...scheduler,
        store: storeOn(ownShelf(storage), storage),
        kv: storage.kv,
        alarmBy: (at) => this.#alarmBy(at),
      },
      env,
    );
    this.host = this.#table.room;
    this.resumeSockets();
  }

  /** It takes an id so that it is asked just as the hall is. */
  ask(_id: string, question: Question): Reply {
    return this.#table.answer(question);
  }

  override fetch(request: Request): Response {
    const { searchParams } = new URL(request.url);
    return this.#table.divert(searchParams) ?? this.acceptSocket(searchParams);
  }

  override alarm(): void {
    this.#alarmAt = null;
    this.closeSilent();
    this.#table.alarm();
  }

  /** Setting an alarm costs a write, so it only ever moves earlier; `alarm` sets the next one. */
  #alarmBy(at: number): void {
    if (this.#alarmAt !== null && this.#alarmAt <= at) return;
    this.#alarmAt = at;
    void this.ctx.storage.setAlarm(at);
  }
}
