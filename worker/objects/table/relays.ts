import type { Recipient, RelayLoad } from '../../../core/room/ports.ts';
import type { Room } from '../../../core/room/room.ts';
import { SOCKETS_PER_RELAY } from '../../limits.ts';
import { logError } from '../../log.ts';
import { parseRelayName, relay } from '../stubs.ts';

const MAX_RETRIES = 3;

interface Link extends Recipient {
  watching: number;
  /** The count as last stored. It is what a table wakes with, so it only needs to be close. */
  stored: number;
  checkIns: number;
}

/** A table's relays. They are called, not connected, so that both ends can hibernate. */
export class Relays {
  readonly #links = new Map<string, Link>();
  readonly #tableId: string;
  readonly #kv: SyncKvStorage;
  readonly #key: string;
  readonly #room: Room;

  constructor(tableId: string, kv: SyncKvStorage, room: Room) {
    this.#tableId = tableId;
    this.#kv = kv;
    this.#key = `relays/${tableId}`;
    this.#room = room;
    for (const [name, watching] of kv.get<[string, number][]>(this.#key) ?? []) {
      this.#set(name, { watching, isLookedAt: true }).stored = watching;
    }
  }

  checkIn(name: string, watching: number): void {
    this.#update(name, { watching, isLookedAt: true });
    const link = this.#links.get(name);
    if (link) link.checkIns++;
  }

  #update(name: string, load: RelayLoad): void {
    const { stored, watching } = this.#set(name, load);
    if (Math.abs(watching - stored) <= stored / 10) return;
    for (const link of this.#links.values()) link.stored = link.watching;
    this.#kv.put(
      this.#key,
      [...this.#links].map(([other, link]) => [other, link.stored]),
    );
  }

  /** The number of the region's first relay that was not full when it last checked in. */
  firstWithRoom(region: string): number {
    const full = new Set<number>();
    for (const [name, { watching }] of this.#links) {
      const address = parseRelayName(name);
      if (address.region === region && watching >= SOCKETS_PER_RELAY) full.add(address.index);
    }
    let index = 0;
    while (full.has(index)) index++;
    return index;
  }

  #set(name: string, load: RelayLoad): Link {
    const { watching } = load;
    const link = this.#links.get(name) ?? this.#open(name);
    link.watching = watching;
    if (watching > 0) this.#links.set(name, link);
    else this.#links.delete(name);
    this.#room.connections.setRelay(link, load);
    return link;
  }

  #open(name: string): Link {
    // One stub keeps calls in order. After an error it may be broken for good.
    let stub = relay(parseRelayName(name));
    let failures = 0;
    const onFailure = (error: unknown): void => {
      logError(this.#tableId, error);
      stub = relay(parseRelayName(name));
      if (++failures > MAX_RETRIES) return;
      // The next presence frame carries the latest event's number, which shows the relay its gap.
      this.#room.connections.announceSoon();
      this.#room.audience.publishAll();
    };
    const link: Link = {
      watching: 0,
      stored: 0,
      checkIns: 0,
      send: (frame) => {
        const { checkIns } = link;
        stub.push(frame).then(({ watching, isLookedAt }) => {
          failures = 0;
          // A check-in that has come meanwhile may be newer.
          const isLatest = link.checkIns === checkIns && this.#links.get(name) === link;
          if (isLatest) this.#update(name, { watching, isLookedAt });
        }, onFailure);
      },
    };
    return link;
  }
}
