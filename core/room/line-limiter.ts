import { lineGapMs } from '../table/audience-rules.ts';
import { type Bucket, type Rate, spend } from './token-bucket.ts';

/** A thought often comes as two or three short lines. In a crowd this is less than one gap. */
const BURST_MS = 3000;
/** Everyone together, since tokens cost nothing to make. */
const WHOLE_TABLE: Rate = { burst: 100, perSecond: 20 };

/** Keeps the audience's chat to a speed that can be read. */
export class LineLimiter {
  /** By person, the one who spoke longest ago first. */
  readonly #buckets = new Map<string, Bucket>();
  readonly #everyone: Bucket = { fullAt: 0 };

  /** Counts a line, unless it comes too soon. */
  admit(person: string, watching: number, now: number): boolean {
    const gapMs = lineGapMs(watching);
    const rate = { burst: Math.ceil(BURST_MS / gapMs), perSecond: 1000 / gapMs };
    const bucket = this.#buckets.get(person) ?? { fullAt: 0 };
    // On a copy, so that nobody pays for a line that the table has no room for.
    const spent = { ...bucket };
    if (spend(spent, rate, now) > 0 || spend(this.#everyone, WHOLE_TABLE, now) > 0) return false;
    this.#buckets.delete(person);
    this.#buckets.set(person, spent);
    for (const [other, { fullAt }] of this.#buckets) {
      if (fullAt > now) break;
      this.#buckets.delete(other);
    }
    return true;
  }
}
