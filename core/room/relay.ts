import { gameOf } from '../games/catalog.ts';
import type { Presence, ServerFrame } from '../protocol/messages.ts';
import { type AudienceView, NO_AUDIENCE, withNews } from '../table/audience.ts';
import { evolveThrough } from '../table/evolve.ts';
import { addReactions, type ReactionCounts } from '../table/reactions.ts';
import { refuse } from '../table/refusals.ts';
import { hashToken } from '../table/secrets.ts';
import type { View } from '../table/view.ts';
import { batched } from './batch.ts';
import { FanOut } from './fan-out.ts';
import { Forwarder, type ForwarderPlatform } from './forwarder.ts';
import type { Greeting, Peer, RelayLoad, Runtime } from './ports.ts';
import {
  admitFrame,
  closeWith,
  isLooking,
  NO_ROLE,
  newSession,
  noteGreeting,
  type Session,
  sendAnswer,
} from './session.ts';
import type { Rate } from './token-bucket.ts';

const REPORT_BATCH_MS = 1000;

/** What a relay knows of its table, kept up to date by the frames that it passes on. */
export interface Replica {
  readonly view: View;
  readonly presence: Presence;
  readonly audience?: AudienceView;
}

export interface RelayPlatform extends Runtime, ForwarderPlatform {
  /**
   * Tells the table how many watch here, which subscribes to its frames or with 0 unsubscribes.
   * Resolves to how the table stands, or null if it is gone.
   */
  checkIn(watching: number, reactions?: ReactionCounts): Promise<Replica | null>;
}

/** Serves a share of a table's spectators from a replica of the table. It stores nothing. */
export class Relay {
  readonly sessions = new Map<Peer, Session>();
  readonly #spectators: FanOut<Peer>;
  readonly #forwarder: Forwarder;
  #replica: Replica | null = null;
  /** Set while a replica is being fetched: the frames that have arrived meanwhile. */
  #backlog: string[] | null = null;
  /** Those who are owed a view. */
  readonly #waiting = new Set<Peer>();
  #reactions: ReactionCounts | undefined;
  readonly #platform: RelayPlatform;
  readonly #rate: Rate;
  readonly #checkInSoon: () => void;

  constructor(platform: RelayPlatform, rate: Rate) {
    this.#platform = platform;
    this.#rate = rate;
    this.#spectators = new FanOut(platform);
    this.#forwarder = new Forwarder(platform);
    this.#checkInSoon = batched(
      platform,
      () => REPORT_BATCH_MS,
      () => void this.#checkIn(),
    );
  }

  get view(): View | null {
    return this.#replica?.view ?? null;
  }

  connect(peer: Peer, greeting?: Greeting): void {
    this.sessions.set(peer, newSession(peer, this.#platform.now(), greeting));
    if (greeting) this.#spectators.recipients.add(peer);
  }

  disconnect(peer: Peer): void {
    if (!this.sessions.delete(peer)) return;
    this.#waiting.delete(peer);
    this.#spectators.recipients.delete(peer);
    this.#checkInSoon();
  }

  receive(peer: Peer, data: string | ArrayBuffer): void {
    const session = this.sessions.get(peer);
    const frame = session && admitFrame(session, data, this.#rate, this.#platform.now());
    if (!frame) return;
    if (frame.type === 'hello') {
      noteGreeting(session, { hashes: frame.tokens.map(hashToken), isHidden: frame.hidden });
      this.#show([peer]);
      this.#checkInSoon();
      return;
    }
    const { id, command } = frame;
    if (command.type === 'say' || command.type === 'show') {
      this.#forwarder.add(peer, id, { hash: session.hashes?.[frame.as] ?? null, command });
      return;
    }
    if (command.type === 'react') {
      this.#reactions = addReactions(this.#reactions, { [command.reaction]: 1 });
      this.#checkInSoon();
    }
    const isHeard = command.type === 'react' || command.type === 'nudge';
    sendAnswer(peer, id, isHeard ? {} : refuse('not-seated'));
  }

  /**
   * Takes a frame from the table, and answers with who watches here. It never calls the table back:
   * Cloudflare cuts a chain of calls off at about sixteen.
   */
  push(text: string): RelayLoad {
    if (this.#backlog) this.#backlog.push(text);
    else this.#passOn(text);
    const watching = this.#watching();
    // Once unsubscribed, the replica would silently go stale.
    if (watching === 0) this.#replica = null;
    const now = this.#platform.now();
    for (const session of this.sessions.values()) {
      if (isLooking(session, now)) return { watching, isLookedAt: true };
    }
    return { watching, isLookedAt: false };
  }

  /** A gap ends the replica. The clients notice it too, and their greetings fetch another. */
  #passOn(text: string): void {
    const frame: ServerFrame = JSON.parse(text);
    if ('type' in frame && frame.type === 'bye') {
      this.#closeAll();
      return;
    }
    this.#replica &&= advance(this.#replica, frame);
    this.#spectators.send(text);
  }

  #watching(): number {
    return this.#spectators.recipients.size + this.#waiting.size;
  }

  /** Gives these peers a view: from the replica, or else once one has been fetched for them all. */
  #show(peers: readonly Peer[]): void {
    if (!this.#replica) {
      for (const peer of peers) {
        this.#spectators.recipients.delete(peer);
        this.#waiting.add(peer);
      }
      if (!this.#backlog) void this.#fetchReplica();
      return;
    }
    const { view, presence, audience } = this.#replica;
    const now = this.#platform.now();
    const { version } = this.#platform;
    const frame: ServerFrame = {
      type: 'view',
      view,
      now,
      version,
      role: NO_ROLE,
      presence,
      audience,
      relayed: true,
    };
    const text = JSON.stringify(frame);
    for (const peer of peers) {
      this.#spectators.recipients.add(peer);
      peer.send(text);
    }
  }

  async #checkIn(): Promise<void> {
    const watching = this.#watching();
    const reactions = this.#reactions;
    this.#reactions = undefined;
    // Once unsubscribed, the replica would silently go stale.
    if (watching === 0) this.#replica = null;
    try {
      if (!(await this.#platform.checkIn(watching, reactions))) this.#closeAll();
    } catch (error) {
      this.#platform.report(error);
    }
  }

  async #fetchReplica(): Promise<void> {
    const backlog: string[] = [];
    this.#backlog = backlog;
    try {
      this.#replica = await this.#platform.checkIn(Math.max(1, this.#watching()));
      if (!this.#replica) this.#closeAll();
    } catch (error) {
      this.#platform.report(error);
    }
    const waiting = [...this.#waiting];
    this.#waiting.clear();
    this.#backlog = null;
    // Without a replica there is nothing to show them; they will connect again.
    if (this.#replica) this.#show(waiting);
    else for (const peer of waiting) peer.close();
    for (const text of backlog) this.#passOn(text);
  }

  #closeAll(): void {
    this.#spectators.flush();
    this.#replica = null;
    const peers = [...this.sessions.keys()];
    // First, since there is no table left to tell of their leaving.
    for (const held of [this.sessions, this.#waiting, this.#spectators.recipients]) held.clear();
    for (const peer of peers) closeWith(peer, 'deleted');
  }
}

/** The replica after a frame, or null if the frame shows that something was missed. */
function advance(replica: Replica, frame: ServerFrame): Replica | null {
  if ('type' in frame) {
    if (frame.type !== 'presence') return replica;
    if (frame.seq > replica.view.seq) return null;
    const news = frame.audience;
    const audience = news ? withNews(replica.audience ?? NO_AUDIENCE, news) : replica.audience;
    return { ...replica, presence: frame.presence, audience };
  }
  const view = evolveThrough(gameOf(replica.view.game).rules, replica.view, frame);
  return view && { ...replica, view };
}
