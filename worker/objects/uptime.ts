import { type Gap, UNNOTICED_GAP_MS } from '../../core/table/uptime.ts';
import { BaseObject } from '../base-object.ts';

/** Anyone may ask for health, and a row written is a hundred-thousandth of Cloudflare's free day. */
const BEAT_GRAIN_MS = 60_000;
/** More than the longest clock could meet if every day's quota were spent. */
const KEPT_GAPS = 100;
const KEY = 'heartbeat';

interface Heartbeat {
  readonly at: number;
  readonly gaps: readonly Gap[];
}

/**
 * The heartbeat on Cloudflare, where a cron trigger beats it. A beat needs the Worker, an object and
 * a write, as a move does, so an outage leaves a gap even if nothing could be stored during it.
 */
export class UptimeObject extends BaseObject {
  /** Fails if objects cannot store anything. */
  beat(): void {
    const at = Date.now();
    if (Math.abs(at - (this.#latest()?.at ?? 0)) < BEAT_GRAIN_MS) return;
    this.ctx.storage.kv.put<Heartbeat>(KEY, { at, gaps: this.gapsSince(0).slice(-KEPT_GAPS) });
  }

  /** Those that ended after a time. If the next beat is overdue, the last one ends now. */
  gapsSince(time: number): Gap[] {
    const now = Date.now();
    const { at, gaps } = this.#latest() ?? { at: now, gaps: [] };
    const all = now - at > UNNOTICED_GAP_MS ? [...gaps, { from: at, to: now }] : gaps;
    return all.filter(({ to }) => to > time);
  }

  #latest(): Heartbeat | undefined {
    return this.ctx.storage.kv.get(KEY);
  }
}
