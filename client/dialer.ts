import type { Refusal } from '../core/refusal.ts';

/** A dial that is swallowed never fails, and a browser holds back the next until it is given up. */
const MIN_PATIENCE_MS = 1000;
const MAX_PATIENCE_MS = 8000;
const MIN_GAP_MS = 1000;
/** Short enough to be back while a clock still waits after an outage. */
const MAX_GAP_MS = 20_000;
/** After this long without a connection, each gap is a fifth of the further time. */
const BACK_OFF_AFTER_MS = 25_000;

export interface DialerOptions {
  open(): WebSocket;
  /** Asks the service by HTTP, which unlike a socket says why it fails. Null if all is well. */
  probe(): Promise<Refusal | null>;
  onOpen(socket: WebSocket): void;
  onTrouble(trouble: Refusal): void;
}

export interface Dialer {
  /** Dials until a socket opens. It does nothing if it is at that already. */
  start(delayMs?: number): void;
  /** Stops dialling, and forgets the failures so far. */
  reset(): void;
}

/**
 * Dials once a second, so that a returning network is found at once. A slow network is told from a
 * dead one by a probe: while those are answered, each dial is given longer.
 */
export function dialer(options: DialerOptions): Dialer {
  let dialling: WebSocket | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let dialledAt = 0;
  let failingSince: number | null = null;
  // The page has just arrived, so the network is there.
  let patienceMs = MAX_PATIENCE_MS;
  let hasOpened = false;
  let probing: Promise<Refusal | null> | null = null;

  function after(delayMs: number, task: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(task, Math.max(0, delayMs));
  }

  /** Returns the socket that was being dialled. */
  function stop(): WebSocket | null {
    clearTimeout(timer);
    timer = undefined;
    const socket = dialling;
    dialling = null;
    return socket;
  }

  function dial(): void {
    const socket = options.open();
    dialling = socket;
    dialledAt = performance.now();
    failingSince ??= dialledAt;
    after(patienceMs, retry);
    const onOpen = (): void => {
      if (dialling !== socket) return;
      stop();
      hasOpened = true;
      options.onOpen(socket);
    };
    socket.addEventListener('open', onOpen);
    for (const failure of ['error', 'close']) {
      socket.addEventListener(failure, () => dialling === socket && retry());
    }
    if (socket.readyState === 1) onOpen();
  }

  function retry(): void {
    stop()?.close();
    const now = performance.now();
    const lateMs = now - (failingSince ?? now) - BACK_OFF_AFTER_MS;
    // Spread out, so that a crowd does not return all at once.
    const gapMs = Math.min(Math.max(MIN_GAP_MS, lateMs / 5), MAX_GAP_MS) * (1 - Math.random() / 2);
    after(dialledAt + gapMs - now, dial);
    if (!probing) void probe();
  }

  async function probe(): Promise<void> {
    const askedAt = performance.now();
    const asked = options.probe();
    probing = asked;
    const trouble = await asked;
    if (probing !== asked) return;
    probing = null;
    const neededMs = Math.max(1.25 * patienceMs, 3 * (performance.now() - askedAt));
    patienceMs = trouble ? MIN_PATIENCE_MS : Math.min(neededMs, MAX_PATIENCE_MS);
    if (dialling) after(dialledAt + patienceMs - performance.now(), retry);
    if (trouble) options.onTrouble(trouble);
  }

  return {
    start(delayMs = 0) {
      if (timer !== undefined) return;
      // A socket that opened and then came to nothing has failed too.
      if (failingSince !== null) retry();
      else after(delayMs, dial);
    },
    reset() {
      stop()?.close();
      failingSince = null;
      probing = null;
      if (hasOpened) patienceMs = MIN_PATIENCE_MS;
    },
  };
}
