import type { Language } from '../language.ts';
import type { KeyedStore } from '../room/keyed-store.ts';
import { hashToken } from '../table/secrets.ts';
import type { Alert } from './alerts.ts';
import { MAX_SUBSCRIPTIONS } from './limits.ts';
import type { Subscription } from './schemas.ts';

/** What a service worker is sent. It does the wording. */
export interface PushMessage extends Omit<Alert, 'id'> {
  readonly language: Language;
}

export interface Device extends Subscription {
  /** The service's own address, which push services ask for. */
  readonly site: string;
  readonly at: number;
}

/** Sends a message, and resolves to the status that the push service answers with. */
export type Push = (device: Device, message: PushMessage) => Promise<number>;

const GONE = [404, 410];
const TRY_AGAIN = [408, 429];

/** The devices that have asked for notifications, by the hashes of their endpoints. */
export class Subscriptions {
  readonly #devices: Map<string, Device>;
  readonly #store: KeyedStore<Device>;
  readonly #push: Push;
  readonly #report: (error: unknown) => void;

  constructor(store: KeyedStore<Device>, push: Push, report: (error: unknown) => void) {
    this.#store = store;
    this.#push = push;
    this.#report = report;
    this.#devices = new Map(store.list());
  }

  ids(): string[] {
    return [...this.#devices.keys()];
  }

  add(device: Device): void {
    const id = hashToken(device.endpoint);
    this.#store.put(id, device);
    this.#devices.set(id, device);
    const latestFirst = [...this.#devices.values()].sort((one, other) => other.at - one.at);
    for (const { endpoint } of latestFirst.slice(MAX_SUBSCRIPTIONS)) this.remove(endpoint);
  }

  remove(endpoint: string): void {
    const id = hashToken(endpoint);
    if (this.#devices.delete(id)) this.#store.delete(id);
  }

  clear(): void {
    for (const { endpoint } of this.#devices.values()) this.remove(endpoint);
  }

  /** Rejects if it is worth trying again. */
  async send(id: string, message: Omit<PushMessage, 'language'>): Promise<void> {
    const device = this.#devices.get(id);
    if (!device) return;
    const status = await this.#push(device, { ...message, language: device.language });
    if (status < 300) return;
    if (GONE.includes(status)) return this.remove(device.endpoint);
    // The rest of an endpoint is a secret, and stays out of the log.
    const error = new Error(`${new URL(device.endpoint).host} answered a push with ${status}`);
    if (status >= 500 || TRY_AGAIN.includes(status)) throw error;
    this.#report(error);
  }
}
