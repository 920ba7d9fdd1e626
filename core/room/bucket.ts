export interface Rate {
  readonly burst: number;
  readonly perSecond: number;
}

/** A token bucket, kept as the one time at which it will be full again. */
export interface Bucket {
  fullAt: number;
}

/** Takes a token and returns 0, or else returns how many milliseconds to wait for one. */
export function spend(bucket: Bucket, rate: Rate, now: number): number {
  const tokenMs = 1000 / rate.perSecond;
  const fullAt = Math.max(bucket.fullAt, now) + tokenMs;
  const waitMs = fullAt - now - rate.burst * tokenMs;
  if (waitMs > 0) return waitMs;
  bucket.fullAt = fullAt;
  return 0;
}
