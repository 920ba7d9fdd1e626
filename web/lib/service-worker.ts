/** Long enough for a page to have fetched all that it shows. */
const SETTLE_MS = 1500;

/**
 * Starts the service worker, which caches the site. Resolves once it is active, or to undefined
 * where the browser allows none, as on plain http.
 */
export async function installServiceWorker(): Promise<ServiceWorkerRegistration | undefined> {
  const registered = await navigator.serviceWorker?.register('/service-worker.js').catch(() => {});
  return registered ? navigator.serviceWorker.ready : undefined;
}

export function installWhenIdle(delayMs = 0): void {
  const whenIdle = window.requestIdleCallback ?? setTimeout;
  setTimeout(() => whenIdle(installServiceWorker), SETTLE_MS + delayMs);
}
