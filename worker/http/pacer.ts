/** Less than a client waits before it dials again. */
const MAX_WAIT_MS = 5000;

/** Spreads a rush out to one caller every `gapMs`, so that moves are handled between them. */
export function pacer(gapMs: number): () => Promise<void> {
  let nextAt = 0;
  return async () => {
    const now = performance.now();
    const waitMs = Math.min(Math.max(0, nextAt - now), MAX_WAIT_MS);
    nextAt = now + waitMs + gapMs;
    if (waitMs > 0) await scheduler.wait(waitMs);
  };
}
