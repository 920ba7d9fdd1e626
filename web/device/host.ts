import { effect } from '@preact/signals';
import { newNonce } from '../../client/random.ts';
import type { Refused } from '../../core/refusal.ts';
import { MemoryStore } from '../../core/room/memory-store.ts';
import type { Write } from '../../core/room/ports.ts';
import { Room } from '../../core/room/room.ts';
import { refuse } from '../../core/table/refusals.ts';
import type { Uptime } from '../../core/table/uptime.ts';
import { type Stored, stored } from '../lib/storage.ts';
import { LONGEST_TIMER_MS } from '../lib/timers.ts';
import { appendBatch, deleteTable, readBatches } from './database.ts';
import { BEAT_MS, heartbeat } from './heartbeat.ts';

/** Nobody else can be held up here. */
const ANY_RATE = { burst: 1e6, perSecond: 1e6 };

/** A table in memory, and what the database has yet to get of it. */
class PendingStore extends MemoryStore {
  revision: number;
  unsaved: Write[] = [];
  isErased = false;

  constructor(batches: readonly Write[][]) {
    super();
    for (const write of batches.flat()) super.save(write);
    this.revision = batches.length;
  }

  override save(write: Write): void {
    super.save(write);
    this.unsaved.push(write);
  }

  override erase(): void {
    super.erase();
    this.isErased = true;
  }
}

/**
 * Does for a `Room` in the page what a Durable Object does on the server: it runs one task at a
 * time, and holds back all frames until the task's writes are stored.
 */
export class DeviceHost {
  readonly sockets = new Set<{ close(): void }>();
  readonly #id: string;
  readonly #beat: () => Uptime;
  /** Tells other tabs that the table has changed. */
  readonly #published: Stored<number>;
  #loaded: { readonly room: Room; readonly store: PendingStore } | null = null;
  #queue: Promise<unknown> = Promise.resolve();
  #held: (() => void)[] = [];

  constructor(id: string) {
    this.#id = id;
    this.#beat = heartbeat(id);
    this.#published = stored(`revision.${id}`, 0);
  }

  /** Never rejects. If storing fails, the writes stay in memory and go with the next task's. */
  run<Value>(task: (room: Room) => Value): Promise<Value | Refused> {
    return this.#enqueue(async () => {
      this.#loaded ??= await this.#load();
      const { room, store } = this.#loaded;
      const value = task(room);
      if (await this.#store(room, store)) for (const send of this.#held.splice(0)) send();
      else this.evict();
      return value;
    });
  }

  onceStored(send: () => void): void {
    this.#held.push(send);
  }

  /** Runs the clocks while the page is in view, and follows what other tabs do. */
  keepRunning(): void {
    setInterval(() => {
      const isPlaying = this.#loaded?.room.view?.status === 'playing';
      if (isPlaying && !document.hidden && this.sockets.size > 0) this.#beat();
    }, BEAT_MS);
    effect(() => {
      this.#published.get();
      this.#enqueue(async () => {
        if (this.#published.get() !== this.#loaded?.store.revision) this.evict();
      });
    });
  }

  #enqueue<Value>(task: () => Promise<Value>): Promise<Value | Refused> {
    const done = this.#queue.then(task).catch((error) => {
      console.error(error);
      this.#closeSockets();
      return refuse('device-storage');
    });
    this.#queue = done;
    return done;
  }

  async #load(): Promise<{ room: Room; store: PendingStore }> {
    const store = new PendingStore(await readBatches(this.#id));
    const later = (delayMs: number, task: () => void): number =>
      window.setTimeout(
        () => this.run((current) => current === room && task()),
        // An alarm that rings early is set again.
        Math.min(delayMs, LONGEST_TIMER_MS),
      );
    let alarm = 0;
    const room: Room = new Room(
      {
        version: '',
        copy: '',
        store,
        now: Date.now,
        later,
        alarmBy(at) {
          clearTimeout(alarm);
          alarm = later(at - Date.now(), () => room.alarm());
        },
        uptime: this.#beat,
        newSecret: newNonce,
        post() {},
        lobby: { load: () => undefined, save() {}, tell: async () => 0 },
        report: console.error,
        refusalFor: () => refuse('server-error'),
      },
      ANY_RATE,
    );
    return { room, store };
  }

  /** False if another tab was first. */
  async #store({ view }: Room, store: PendingStore): Promise<boolean> {
    if (store.isErased) await deleteTable(this.#id);
    if (!view || store.unsaved.length === 0) return true;
    if (!(await appendBatch(view, store.revision, store.unsaved))) return false;
    store.unsaved = [];
    this.#published.set(++store.revision);
    return true;
  }

  /** As after a server's restart, the clients connect again and repeat a move that was lost. */
  evict(): void {
    this.#loaded = null;
    this.#closeSockets();
  }

  #closeSockets(): void {
    this.#held = [];
    for (const socket of this.sockets) socket.close();
  }
}
