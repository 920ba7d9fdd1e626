import type { Seat } from '../game.ts';
import { SOCKETS_PER_TABLE } from '../limits.ts';
import type { Presence } from '../protocol/messages.ts';
import type { AudienceNews, AudienceView } from '../table/audience.ts';
import { mayPlayersListen } from '../table/audience-rules.ts';
import type { ChatLine } from '../table/chat.ts';
import type { TableState } from '../table/draft.ts';
import { type Role, roleOf } from '../table/people.ts';
import { addReactions, type ReactionCounts } from '../table/reactions.ts';
import { batched } from './batch.ts';
import { FanOut } from './fan-out.ts';
import type { Greeting, Peer, Recipient, RelayLoad, Runtime } from './ports.ts';
import {
  heardAt,
  isLive,
  isLooking,
  newSession,
  noteGreeting,
  type Session,
  sendFrame,
} from './session.ts';

const PRESENCE_BATCH_MS = 200;
/** A crowd's presence is announced less often, since each announcement is sent to all of it. */
const PRESENCE_BATCH_PER_WATCHER_MS = 5;
const MAX_PRESENCE_BATCH_MS = 3000;

/** What has been said so far, for those who are sent a view. */
interface Talk {
  chatFor(people: readonly string[]): ChatLine[];
  audience(): AudienceView | undefined;
}

function seatsOf(role: Role): Seat[] {
  return role.seats.filter((seat) => seat !== null);
}

function seatsIn(sessions: readonly Session[]): Seat[] {
  return [...new Set(sessions.flatMap(({ role }) => seatsOf(role)))].sort();
}

/** Everyone who is connected to a table, and who is told what in which order. */
export class Connections {
  readonly sessions = new Map<Peer, Session>();
  readonly announceSoon: () => void;
  readonly #seated = new Set<Session>();
  readonly #spectators: FanOut;
  readonly #relays = new Map<Recipient, RelayLoad>();
  /** The seats that were last said to be connected. Null since the table woke. */
  #announced: readonly Seat[] | null = null;
  readonly #table: () => TableState | null;
  readonly #onAnnounce: () => void;
  #reactions: ReactionCounts | undefined;
  readonly #runtime: Runtime;
  readonly #talk: Talk;

  constructor(
    runtime: Runtime,
    table: () => TableState | null,
    talk: Talk,
    onAnnounce: () => void,
  ) {
    this.#talk = talk;
    this.#runtime = runtime;
    this.#spectators = new FanOut(runtime);
    this.#table = table;
    this.#onAnnounce = onAnnounce;
    this.announceSoon = batched(
      runtime,
      () => this.batchMs(),
      () => this.announce(),
    );
  }

  /** Tells everyone who is there, the latest event's number and any reactions. */
  announce(): void {
    const seq = this.#table()?.view.seq;
    if (seq === undefined) return;
    const [presence, reactions] = [this.presence(), this.#reactions];
    this.#reactions = undefined;
    this.#announced = presence.connected;
    this.broadcast(JSON.stringify({ type: 'presence', seq, presence, reactions }));
    this.#onAnnounce();
  }

  /** How long news may wait to be announced. */
  batchMs(): number {
    const crowdMs = this.watching() * PRESENCE_BATCH_PER_WATCHER_MS;
    return Math.min(MAX_PRESENCE_BATCH_MS, PRESENCE_BATCH_MS + crowdMs);
  }

  /** Nothing tells a table that a player's packets have stopped, so it looks whenever it runs. */
  checkPresence(): void {
    const announced = this.#announced ?? seatsIn([...this.#seated]);
    if (this.#connected().join() !== announced.join()) this.announceSoon();
  }

  /** Takes in a new socket, or with its greeting one that outlived a hibernation. */
  add(peer: Peer, table: TableState, greeting?: Greeting): void {
    const session = newSession(peer, this.#runtime.now(), greeting);
    this.sessions.set(peer, session);
    if (greeting) this.#place(session, roleOf(table.secrets, greeting.hashes));
    if (this.sessions.size > SOCKETS_PER_TABLE) this.#makeRoom();
  }

  /** Returns the seats that the socket held. */
  remove(peer: Peer): Seat[] {
    const session = this.sessions.get(peer);
    if (!session) return [];
    this.sessions.delete(peer);
    this.#seated.delete(session);
    this.#spectators.recipients.delete(peer);
    this.announceSoon();
    return seatsOf(session.role);
  }

  greet(session: Session, greeting: Greeting, table: TableState): void {
    noteGreeting(session, greeting);
    this.#show(session, roleOf(table.secrets, greeting.hashes), table);
  }

  /** After seats have changed hands, gives a fresh view to those whose role is now another. */
  refreshRoles(table: TableState): void {
    for (const session of this.sessions.values()) {
      if (!session.hashes?.length) continue;
      const role = roleOf(table.secrets, session.hashes);
      if (role.seats.join() !== session.role.seats.join() || role.removed !== session.role.removed)
        this.#show(session, role, table);
    }
    this.announceSoon();
  }

  /** Whoever gives a command has drawn its outcome already, so the other players go first. */
  sendLastTo(session: Session): void {
    if (this.#seated.delete(session)) this.#seated.add(session);
  }

  /** Players first: the spectators' turn comes later, so that no player waits for them. */
  broadcast(frame: string): void {
    for (const { peer } of this.#seated) peer.send(frame);
    this.#spectators.send(frame);
  }

  sendChat(line: ChatLine): void {
    for (const { peer } of this.#seated) sendFrame(peer, { type: 'chat', line });
  }

  /** The spectators, and the players if they may listen. */
  tellAudience(news: AudienceNews): void {
    const view = this.#table()?.view;
    if (!view) return;
    if (mayPlayersListen(view)) this.tellPlayers(news);
    this.#spectators.send(this.#frameWith(news));
  }

  tellPlayers(news: AudienceNews): void {
    const frame = this.#frameWith(news);
    for (const { peer } of this.#seated) peer.send(frame);
  }

  /** Keeps them for the next announcement. */
  react(counts: ReactionCounts): void {
    this.#reactions = addReactions(this.#reactions, counts);
  }

  /** A relay is served like one spectator and counts as many. With none left it is let go. */
  setRelay(relay: Recipient, load: RelayLoad): void {
    if (load.watching > 0) {
      this.#relays.set(relay, load);
      this.#spectators.relays.add(relay);
    } else {
      this.#relays.delete(relay);
      this.#spectators.relays.delete(relay);
    }
  }

  closeAll(): void {
    this.broadcast(JSON.stringify({ type: 'bye', reason: 'deleted' }));
    this.#spectators.flush();
    for (const peer of this.sessions.keys()) peer.close();
  }

  presence(): Presence {
    return { connected: this.#connected(), watching: this.watching() };
  }

  watching(): number {
    let count = this.#spectators.recipients.size;
    for (const { watching } of this.#relays.values()) count += watching;
    return count;
  }

  isAnyoneLooking(): boolean {
    const now = this.#runtime.now();
    for (const session of this.sessions.values()) if (isLooking(session, now)) return true;
    return [...this.#relays.values()].some(({ isLookedAt }) => isLookedAt);
  }

  heardAt(seat: Seat): number {
    const holders = [...this.#seated].filter(({ role }) => role.seats.includes(seat));
    return Math.max(0, ...holders.map(heardAt));
  }

  hiddenAt(seat: Seat): number | null {
    const now = this.#runtime.now();
    const holders = [...this.#seated].filter(
      (session) => session.role.seats.includes(seat) && isLive(session, now),
    );
    return holders.length > 0 ? Math.max(...holders.map(({ hiddenAt }) => hiddenAt)) : null;
  }

  /**
   * Closes the socket that can best be spared, so that a crowd never locks a player out: the quietest
   * of those without a seat, or of a player who has opened even more.
   */
  #makeRoom(): void {
    const bySeats = new Map<string, Session[]>();
    for (const session of this.sessions.values()) {
      const seats = seatsOf(session.role).join();
      const group = bySeats.get(seats);
      if (group) group.push(session);
      else bySeats.set(seats, [session]);
    }
    const [largest] = [...bySeats.values()].sort((a, b) => b.length - a.length);
    largest?.reduce((one, other) => (heardAt(other) < heardAt(one) ? other : one)).peer.close();
  }

  /** The audience's news rides on a presence frame, since clients hang up on an unknown type. */
  #frameWith(audience: AudienceNews): string {
    const seq = this.#table()?.view.seq;
    return JSON.stringify({ type: 'presence', seq, presence: this.presence(), audience });
  }

  #connected(): Seat[] {
    const now = this.#runtime.now();
    return seatsIn([...this.#seated].filter((session) => isLive(session, now)));
  }

  #place(session: Session, role: Role): void {
    session.role = role;
    if (seatsOf(role).length > 0) {
      this.#seated.add(session);
      this.#spectators.recipients.delete(session.peer);
    } else {
      this.#seated.delete(session);
      this.#spectators.recipients.add(session.peer);
    }
  }

  #show(session: Session, role: Role, { view }: TableState): void {
    this.#place(session, role);
    sendFrame(session.peer, {
      type: 'view',
      view,
      now: this.#runtime.now(),
      version: this.#runtime.version,
      role,
      presence: this.presence(),
      ...(this.#seated.has(session) && { chat: this.#talk.chatFor(role.people) }),
      ...((!this.#seated.has(session) || mayPlayersListen(view)) && {
        audience: this.#talk.audience(),
      }),
    });
    this.announceSoon();
  }
}
