import type { Entries } from '../protocol/feed.ts';
import { refuse } from '../table/refusals.ts';
import { hashToken } from '../table/secrets.ts';
import { spaced } from './batch.ts';
import type { Greeting, Peer, Runtime } from './ports.ts';
import {
  admitFrame,
  closeWith,
  newSession,
  noteGreeting,
  type Session,
  sendFrame,
} from './session.ts';
import type { Rate } from './token-bucket.ts';
import { Topic } from './topic.ts';

export interface FeedSource {
  /** The least time between two updates. It is read each time. */
  readonly gapMs: number;
  /**
   * What a topic holds now: nothing if there is no such topic, and null while that is not known yet.
   * Values are never changed in place. Only a personal topic is given its follower's token hashes.
   */
  read(topic: string, hashes: readonly string[]): Entries | null;
  isPersonal?(topic: string): boolean;
  /** The object was deleted, or never made. Whoever says hello is told so. */
  isGone?(): boolean;
  /** Somebody has said hello, or has gone. */
  onFollowers?(): void;
}

export interface Follower extends Session {
  topics: readonly string[];
}

/** Pushes an object's state, as named topics, to the sockets that follow them. */
export class Feed {
  readonly sessions = new Map<Peer, Follower>();
  /** Says that some topic may read differently now. */
  readonly changed: () => void;
  readonly #topics = new Map<string, Topic>();
  readonly #runtime: Runtime;
  readonly #rate: Rate;
  readonly #source: FeedSource;

  constructor(runtime: Runtime, rate: Rate, source: FeedSource) {
    this.#runtime = runtime;
    this.#rate = rate;
    this.#source = source;
    this.changed = spaced(
      runtime,
      () => source.gapMs,
      () => {
        for (const topic of this.#topics.values()) topic.publish();
      },
    );
  }

  isFollowed(topic: string): boolean {
    if (!this.#source.isPersonal?.(topic)) return this.#topics.has(topic);
    return [...this.sessions.values()].some(({ topics }) => topics.includes(topic));
  }

  /** With a greeting, the socket has outlived a hibernation. */
  connect(peer: Peer, greeting?: Greeting): void {
    const session = newSession(peer, this.#runtime.now(), greeting);
    const follower = { ...session, topics: greeting?.topics ?? [] };
    this.sessions.set(peer, follower);
    this.#follow(follower);
  }

  disconnect(peer: Peer): void {
    const follower = this.sessions.get(peer);
    if (!follower) return;
    this.sessions.delete(peer);
    this.#unfollow(follower);
    this.#source.onFollowers?.();
  }

  receive(peer: Peer, data: string | ArrayBuffer): void {
    const follower = this.sessions.get(peer);
    const frame = follower && admitFrame(follower, data, this.#rate, this.#runtime.now());
    if (!frame) return;
    if (this.#source.isGone?.()) {
      closeWith(peer, 'deleted');
      return;
    }
    if (frame.type === 'command') {
      sendFrame(peer, { type: 'refused', id: frame.id, ...refuse('malformed') });
      return;
    }
    const topics = [...new Set(frame.topics)];
    this.#unfollow(follower);
    follower.topics = topics;
    noteGreeting(follower, { hashes: frame.tokens.map(hashToken), isHidden: frame.hidden, topics });
    const followed = this.#follow(follower);
    this.#source.onFollowers?.();
    for (const topic of followed) topic.show(peer);
  }

  /** For when the object is deleted. Its clients do not come back. */
  closeAll(): void {
    for (const peer of [...this.sessions.keys()]) closeWith(peer, 'deleted');
  }

  #follow(follower: Follower): Topic[] {
    return follower.topics.map((name) => {
      const { key, hashes } = this.#identify(name, follower);
      const topic =
        this.#topics.get(key) ??
        new Topic(this.#runtime, name, () => this.#source.read(name, hashes));
      this.#topics.set(key, topic);
      topic.followers.recipients.add(follower.peer);
      return topic;
    });
  }

  #unfollow(follower: Follower): void {
    for (const name of follower.topics) {
      const { key } = this.#identify(name, follower);
      const recipients = this.#topics.get(key)?.followers.recipients;
      recipients?.delete(follower.peer);
      if (recipients?.size === 0) this.#topics.delete(key);
    }
  }

  /** A personal topic is another one for each set of tokens. No name holds a space. */
  #identify(name: string, follower: Follower): { key: string; hashes: readonly string[] } {
    const hashes = this.#source.isPersonal?.(name) ? (follower.hashes ?? []) : [];
    return { key: [name, ...hashes].join(' '), hashes };
  }
}
