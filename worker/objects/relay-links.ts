import type { Audience } from '../../core/room/audience.ts';
import type { Outlet } from '../../core/room/ports.ts';
import type { Env } from '../env.ts';
import { SOCKETS_PER_RELAY } from '../limits.ts';
import { logError } from '../log.ts';
import { parseRelayName } from '../placement.ts';

const MAX_RETRIES = 3;

interface Link extends Outlet {
  watching: number;
  /** The count as last stored. It is what a table wakes with, so it only needs to be close. */
  stored: number;
}

export function relaysKey(tableId: string): string {
  return `relays/${tableId}`;
}

/** A table's relays. They are called, not connected, so that both ends can hibernate. */
export class RelayLinks {
  readonly #links = new Map<string, Link>();
  readonly #tableId: string;
  readonly #kv: SyncKvStorage;
  readonly #env: Env;
  readonly #audience: Audience;

  constructor(tableId: string, kv: SyncKvStorage, env: Env, audience: Audience) {
    this.#tableId = tableId;
    this.#kv = kv;
    this.#env = env;
    this.#audience = audience;
    for (const [name, watching] of kv.get<[string, number][]>(relaysKey(tableId)) ?? []) {
      this.#set(name, watching).stored = watching;
    }
  }

  update(name: string, watching: number): void {
    const { stored } = this.#set(name, watching);
    if (Math.abs(watching - stored) <= stored / 10) return;
    for (const link of this.#links.values()) link.stored = link.watching;
    this.#kv.put(
      relaysKey(this.#tableId),
      [...this.#links].map(([other, link]) => [other, link.stored]),
    );
  }

  /** The number of the region's first relay that was not full when it last checked in. */
  firstWithRoom(region: string): number {
    const full = new Set<number>();
    for (const [name, { watching }] of this.#links) {
      const relay = parseRelayName(name);
      if (relay.region === region && watching >= SOCKETS_PER_RELAY) full.add(relay.index);
    }
    let index = 0;
    while (full.has(index)) index++;
    return index;
  }

  #set(name: string, watching: number): Link {
    const link = this.#links.get(name) ?? this.#open(name);
    link.watching = watching;
    if (watching > 0) this.#links.set(name, link);
    else this.#links.delete(name);
    this.#audience.setRelay(link, watching);
    return link;
  }

  #open(name: string): Link {
    // One stub keeps calls in order. After an error it may be broken for good.
    let stub = this.#env.RELAYS.getByName(name);
    let failures = 0;
    const onFailure = (error: unknown): void => {
      logError(this.#tableId, error);
      stub = this.#env.RELAYS.getByName(name);
      // The next presence frame carries the latest event's number, which shows the relay its gap.
      if (++failures <= MAX_RETRIES) this.#audience.announceSoon();
    };
    const onSuccess = (): void => {
      failures = 0;
    };
    return {
      watching: 0,
      stored: 0,
      send: (frame) => void stub.push(frame).then(onSuccess, onFailure),
    };
  }
}
