import type { Entries } from '../protocol/feed.ts';
import { FanOut } from './fan-out.ts';
import type { Peer, Runtime } from './ports.ts';

/** An entry as it was last sent. */
interface Sent {
  readonly value: unknown;
  readonly json: string;
}

/** One topic of a feed and its followers, who are sent only what has changed. */
export class Topic {
  readonly followers: FanOut<Peer>;
  /** Null until all followers have been sent the whole. */
  #sent: ReadonlyMap<string, Sent> | null = null;
  readonly #runtime: Runtime;
  readonly #name: string;
  readonly #read: () => Entries | null;

  constructor(runtime: Runtime, name: string, read: () => Entries | null) {
    this.#runtime = runtime;
    this.#name = name;
    this.#read = read;
    this.followers = new FanOut(runtime);
  }

  /** Gives one follower the whole topic. */
  show(peer: Peer): void {
    if (this.#sent) peer.send(this.#frame('view', [...this.#sent]));
    else this.publish();
  }

  publish(): void {
    const entries = this.#read();
    if (!entries) return;
    const before = this.#sent;
    const after = new Map<string, Sent>();
    for (const [key, value] of Object.entries(entries)) {
      const old = before?.get(key);
      if (value === undefined || value === null) continue;
      after.set(key, old?.value === value ? old : { value, json: JSON.stringify(value) });
    }
    this.#sent = after;
    if (!before) {
      this.followers.send(this.#frame('view', [...after]));
      return;
    }
    const changes = [...new Set([...before.keys(), ...after.keys()])]
      .filter((key) => before.get(key)?.json !== after.get(key)?.json)
      .map((key) => [key, after.get(key)] as const);
    if (changes.length > 0) this.followers.send(this.#frame('changes', changes));
  }

  /** A `FeedFrame`, put together from text so that no entry is serialised twice. */
  #frame(type: 'view' | 'changes', entries: readonly (readonly [string, Sent?])[]): string {
    const { version, now } = this.#runtime;
    const head = { type, topic: this.#name, now: now(), ...(type === 'view' && { version }) };
    const body = entries.map(([key, sent]) => `${JSON.stringify(key)}:${sent?.json ?? null}`);
    return `${JSON.stringify(head).slice(0, -1)},"entries":{${body.join()}}}`;
  }
}
