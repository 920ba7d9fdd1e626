import { batched } from './batch.ts';
import type { Outlet, Scheduler } from './ports.ts';

/** How long each spectator lengthens the pause between two broadcasts. */
const REST_PER_OUTLET_MS = 0.1;

/**
 * The spectators. They are served after the players have been, and when moves come faster than
 * a crowd can be told, several go out in one frame.
 */
export class Gallery {
  readonly outlets = new Set<Outlet>();
  #frames: string[] = [];
  #restsUntil = 0;
  readonly #flushSoon: () => void;

  constructor(scheduler: Scheduler) {
    this.#flushSoon = batched(
      scheduler,
      () => Math.max(1, this.#restsUntil - scheduler.now()),
      () => {
        this.flush();
        this.#restsUntil = scheduler.now() + this.outlets.size * REST_PER_OUTLET_MS;
      },
    );
  }

  send(frame: string): void {
    if (this.outlets.size === 0) return;
    const last = this.#frames.at(-1);
    if (last?.startsWith('[') && frame.startsWith('[')) {
      this.#frames[this.#frames.length - 1] = `${last.slice(0, -1)},${frame.slice(1)}`;
    } else {
      this.#frames.push(frame);
    }
    this.#flushSoon();
  }

  flush(): void {
    const frames = this.#frames;
    this.#frames = [];
    for (const frame of frames) for (const outlet of this.outlets) outlet.send(frame);
  }
}
