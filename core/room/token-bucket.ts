export interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

/** A token bucket, kept as the one time at which it will be full again. */
export interface Bucket {
  fullAt: number;
  askedAt?: number;
}

/** Takes tokens and returns 0, or else returns how many milliseconds to wait for them. */
export function spend(bucket: Bucket, rate: Rate, now: number, tokens = 1): number {
  // A machine's clock that is set back must not shut everyone out until it has caught up.
  bucket.fullAt -= Math.max(0, (bucket.askedAt ?? now) - now);
  bucket.askedAt = now;
  const tokenMs = 1000 / rate.perSecond;
  const fullAt = Math.max(bucket.fullAt, now) + tokens * tokenMs;
  const waitMs = fullAt - now - rate.burst * tokenMs;
  if (waitMs > 0) return waitMs;
  bucket.fullAt = fullAt;
  return 0;
}

/** Corrects the one token that was spent on something, once its true cost is known. */
export function reprice(bucket: Bucket, rate: Rate, tokens: number): void {
  bucket.fullAt += ((tokens - 1) * 1000) / rate.perSecond;
}
