export interface ServerClock {
  now(): number;
  /** Starts afresh from a time that the server has just sent. */
  set(serverTime: number): void;
  /** A frame cannot arrive before it was sent, so the quickest one is the best estimate. */
  refine(serverTime: number): void;
}

/** Follows the server's time on the monotonic clock, so that a wrong device clock changes nothing. */
export function serverClock(startTime: number): ServerClock {
  let offsetMs = startTime - performance.now();
  return {
    now: () => performance.now() + offsetMs,
    set(serverTime) {
      offsetMs = serverTime - performance.now();
    },
    refine(serverTime) {
      offsetMs = Math.max(offsetMs, serverTime - performance.now());
    },
  };
}
