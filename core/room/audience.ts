import type { Seat } from '../game.ts';
import { SOCKETS_PER_TABLE } from '../limits.ts';
import type { ChatLine, Presence, ReactionCounts, Role } from '../protocol.ts';
import type { Table } from '../table/draft.ts';
import { roleOf } from '../table/secrets.ts';
import { batched } from './batch.ts';
import { Gallery } from './gallery.ts';
import { type Guest, heardAt, newGuest, tell } from './guest.ts';
import type { Outlet, Peer, Scheduler } from './ports.ts';
import { addReactions } from './reactions.ts';

/** A silent socket counts as gone after this long. Background tabs ping only once a minute. */
const SILENCE_MS = 90_000;
const PRESENCE_BATCH_MS = 200;
/** A crowd's comings and goings are told less often, since each telling costs a send a head. */
const PRESENCE_BATCH_PER_WATCHER_MS = 5;
const MAX_PRESENCE_BATCH_MS = 3000;

function seatsOf(role: Role): Seat[] {
  return role.seats.filter((seat) => seat !== null);
}

/** Everyone who is connected to a table, and who is told what in which order. */
export class Audience {
  readonly guests = new Map<Peer, Guest>();
  /** Has everyone told who is there, the latest event's number and any reactions. */
  readonly announceSoon: () => void;
  readonly #seated = new Set<Guest>();
  readonly #gallery: Gallery;
  /** How many spectators each relay serves. */
  readonly #relays = new Map<Outlet, number>();
  #reactions: ReactionCounts | undefined;
  readonly #scheduler: Scheduler;

  constructor(scheduler: Scheduler, table: () => Table | null, onAnnounce: () => void) {
    this.#scheduler = scheduler;
    this.#gallery = new Gallery(scheduler);
    const batchMs = (): number =>
      Math.min(
        MAX_PRESENCE_BATCH_MS,
        PRESENCE_BATCH_MS + this.watching() * PRESENCE_BATCH_PER_WATCHER_MS,
      );
    this.announceSoon = batched(scheduler, batchMs, () => {
      const seq = table()?.view.seq;
      if (seq === undefined) return;
      const reactions = this.#reactions;
      this.#reactions = undefined;
      this.broadcast(
        JSON.stringify({ type: 'presence', seq, presence: this.presence(), reactions }),
      );
      onAnnounce();
    });
  }

  /** Takes in a new socket, or with its hashes one that outlived a hibernation. */
  add(peer: Peer, hashes: readonly string[] | null, table: Table): void {
    const guest = newGuest(peer, hashes, hashes ? 0 : this.#scheduler.now());
    this.guests.set(peer, guest);
    if (hashes) this.#place(guest, roleOf(table.secrets, hashes));
    if (this.guests.size > SOCKETS_PER_TABLE) this.#makeRoom();
  }

  /** Returns the seats that the socket held. */
  remove(peer: Peer): Seat[] {
    const guest = this.guests.get(peer);
    if (!guest) return [];
    this.guests.delete(peer);
    this.#seated.delete(guest);
    this.#gallery.outlets.delete(peer);
    this.announceSoon();
    return seatsOf(guest.role);
  }

  greet(guest: Guest, hashes: readonly string[], table: Table): void {
    guest.hashes = hashes;
    guest.peer.remember(hashes);
    this.#show(guest, roleOf(table.secrets, hashes), table);
  }

  /** After seats have changed hands, gives a fresh view to those whose role is now another. */
  reseat(table: Table): void {
    for (const guest of this.guests.values()) {
      if (!guest.hashes?.length) continue;
      const role = roleOf(table.secrets, guest.hashes);
      if (role.seats.join() !== guest.role.seats.join()) this.#show(guest, role, table);
    }
    this.announceSoon();
  }

  /** Whoever gives a command has drawn its outcome already, so the other players go first. */
  tellLast(guest: Guest): void {
    if (this.#seated.delete(guest)) this.#seated.add(guest);
  }

  /** Players first: the spectators' turn comes later, so that no player waits for them. */
  broadcast(frame: string): void {
    for (const { peer } of this.#seated) peer.send(frame);
    this.#gallery.send(frame);
  }

  whisper(line: ChatLine): void {
    for (const { peer } of this.#seated) tell(peer, { type: 'chat', line });
  }

  react(counts: ReactionCounts): void {
    this.#reactions = addReactions(this.#reactions, counts);
    this.announceSoon();
  }

  /** A relay is served like one spectator and counts as many. With none left it is let go. */
  setRelay(relay: Outlet, watching: number): void {
    if (watching > 0) {
      this.#relays.set(relay, watching);
      this.#gallery.relays.add(relay);
    } else {
      this.#relays.delete(relay);
      this.#gallery.relays.delete(relay);
    }
  }

  dismiss(): void {
    this.broadcast(JSON.stringify({ type: 'bye', reason: 'deleted' }));
    this.#gallery.flush();
    for (const peer of this.guests.keys()) peer.close();
  }

  presence(): Presence {
    const live = [...this.#seated].filter((guest) => this.#isLive(guest));
    const connected = [...new Set(live.flatMap(({ role }) => seatsOf(role)))].sort();
    return { connected, watching: this.watching() };
  }

  watching(): number {
    let count = this.#gallery.outlets.size;
    for (const watching of this.#relays.values()) count += watching;
    return count;
  }

  isAnyoneThere(): boolean {
    if (this.#relays.size > 0) return true;
    for (const guest of this.guests.values()) if (this.#isLive(guest)) return true;
    return false;
  }

  heardAt(seat: Seat): number {
    const holders = [...this.#seated].filter(({ role }) => role.seats.includes(seat));
    return Math.max(0, ...holders.map(heardAt));
  }

  /**
   * Closes the socket that can best be spared, so that a crowd never locks a player out: the oldest
   * of those without a seat, or of a player who has opened even more.
   */
  #makeRoom(): void {
    const bySeats = new Map<string, Guest[]>();
    for (const guest of this.guests.values()) {
      const seats = seatsOf(guest.role).join();
      const group = bySeats.get(seats);
      if (group) group.push(guest);
      else bySeats.set(seats, [guest]);
    }
    const [largest] = [...bySeats.values()].sort((a, b) => b.length - a.length);
    largest?.[0]?.peer.close();
  }

  #isLive(guest: Guest): boolean {
    return this.#scheduler.now() - heardAt(guest) < SILENCE_MS;
  }

  #place(guest: Guest, role: Role): void {
    guest.role = role;
    if (seatsOf(role).length > 0) {
      this.#seated.add(guest);
      this.#gallery.outlets.delete(guest.peer);
    } else {
      this.#seated.delete(guest);
      this.#gallery.outlets.add(guest.peer);
    }
  }

  #show(guest: Guest, role: Role, { view, secrets }: Table): void {
    this.#place(guest, role);
    tell(guest.peer, {
      type: 'view',
      view,
      now: this.#scheduler.now(),
      role,
      presence: this.presence(),
      ...(this.#seated.has(guest) && { chat: secrets.chat }),
    });
    this.announceSoon();
  }
}
