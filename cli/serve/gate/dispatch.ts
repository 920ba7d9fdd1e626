/** Up to this many are served at once. They are players, or too few to hold anyone up. */
const FEW = 16;

interface Errand<Client> {
  readonly clients: readonly Client[];
  readonly serve: (client: Client) => void;
}

/**
 * Serves crowds one group to a turn of the event loop, over all trunks, so that a player's frame
 * waits for one group at most. Each client is still served in order.
 */
export class Dispatch<Client extends object> {
  readonly #queue: Errand<Client>[] = [];
  /** For a client that is waiting, the last errand that includes it. */
  readonly #lastFor = new WeakMap<Client, Errand<Client>>();

  run(clients: readonly Client[], serve: (client: Client) => void): void {
    if (clients.length <= FEW && !clients.some((client) => this.#lastFor.has(client))) {
      for (const client of clients) serve(client);
      return;
    }
    const errand = { clients, serve };
    for (const client of clients) this.#lastFor.set(client, errand);
    if (this.#queue.push(errand) === 1) setImmediate(() => this.#runNext());
  }

  #runNext(): void {
    const errand = this.#queue.shift();
    if (this.#queue.length > 0) setImmediate(() => this.#runNext());
    for (const client of errand?.clients ?? []) {
      if (this.#lastFor.get(client) === errand) this.#lastFor.delete(client);
      errand?.serve(client);
    }
  }
}
