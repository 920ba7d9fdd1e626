/** Calls back whenever the page may have missed something: it is shown again, or back online. */
export function onWake(wake: () => void, signal: AbortSignal): void {
  for (const type of ['visibilitychange', 'online', 'pageshow']) {
    addEventListener(type, () => document.hidden || wake(), { signal });
  }
}
