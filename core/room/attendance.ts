import type { Seat } from '../game.ts';
import type { Connections } from './connections.ts';
import type { Scheduler } from './ports.ts';

/** How long an HTTP request counts as somebody looking. */
export const REQUEST_KEEPS_AWAKE_MS = 60_000;

/** Who has been at a table since it woke, by socket or by HTTP. */
export class Attendance {
  #requestedAt = -Infinity;
  /** By seat, the latest request or disconnection. */
  readonly #seenAt: number[] = [];
  readonly #scheduler: Scheduler;
  readonly #connections: Connections;

  constructor(scheduler: Scheduler, connections: Connections) {
    this.#scheduler = scheduler;
    this.#connections = connections;
  }

  noteRequest(seats: readonly Seat[]): void {
    this.#requestedAt = this.#scheduler.now();
    this.noteSeen(seats);
  }

  noteSeen(seats: readonly Seat[]): void {
    for (const seat of seats) this.#seenAt[seat] = this.#scheduler.now();
  }

  seenAt(seat: Seat): number {
    return Math.max(this.#connections.heardAt(seat), this.#seenAt[seat] ?? 0);
  }

  isAttended(): boolean {
    const isRequested = this.#scheduler.now() - this.#requestedAt < REQUEST_KEEPS_AWAKE_MS;
    return isRequested || this.#connections.isAnyoneLooking();
  }
}
