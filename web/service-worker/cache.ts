import { type PrecacheEntry, type RouteHandlerCallbackOptions, Serwist } from 'serwist';
import { isOnDevice, SHELL_PATH, tableIdIn } from '../../core/protocol/paths.ts';

declare const self: ServiceWorkerGlobalScope;
/** The build fills these in. */
declare const FILES: Readonly<Record<'all' | 'oldBrowsers', PrecacheEntry[]>>;

/** These are of use without the server, so they do not wait long for it. */
const OFFLINE_PAGES = ['/', '/study'];
const OFFLINE_PAGE_WAIT_MS = 2000;
const ONLINE_PAGE_WAIT_MS = 15_000;

/**
 * Keeps the built files and one empty page, the shell. Nothing that the server says of a table is
 * ever cached, so no old board can pass for a live one.
 */
export function cacheSite(): void {
  const serwist = new Serwist({
    // The same test as in `index.html`.
    precacheEntries: 'parse' in URL ? FILES.all : [...FILES.all, ...FILES.oldBrowsers],
    // Few at a time, to leave a slow line to the game.
    precacheOptions: { concurrency: 3 },
    skipWaiting: true,
    clientsClaim: true,
    navigationPreload: true,
  });

  async function openPage({ url, event }: RouteHandlerCallbackOptions): Promise<Response> {
    event.waitUntil(dropOldFiles(event as FetchEvent));
    const fresh = fetchPage(event as FetchEvent);
    const answer = await Promise.race([
      fresh.catch(() => null),
      new Promise<null>((resolve) => setTimeout(resolve, patienceFor(url.pathname), null)),
    ]);
    // An error may be a proxy's, standing in front of a server that has stopped.
    if (answer && answer.status < 500 && answer.status !== 429) return answer;
    return (await serwist.matchPrecache(SHELL_PATH)) ?? fresh;
  }

  /** An open page keeps the version that it started with, so old files stay until a new page is alone. */
  async function dropOldFiles(event: FetchEvent): Promise<void> {
    const opened = await self.clients.get(event.resultingClientId);
    const pages = await self.clients.matchAll({ type: 'window' });
    // A newer worker puts its files in the same cache.
    const { installing, waiting } = self.registration;
    if (installing || waiting || pages.some(({ id }) => id !== opened?.id)) return;
    await serwist.handleActivate(event);
  }

  serwist.registerCapture(
    ({ request, url }) => request.destination === 'document' && !url.pathname.startsWith('/api/'),
    openPage,
  );
  serwist.registerCapture(
    /\/assets\//,
    async ({ request }) => (await caches.match(request)) ?? fetch(request),
  );
  self.addEventListener('install', serwist.handleInstall);
  self.addEventListener('fetch', serwist.handleFetch);
}

async function fetchPage(event: FetchEvent): Promise<Response> {
  return (await event.preloadResponse) ?? fetch(event.request);
}

/** How long the server has to send a page before the shell is shown instead. */
function patienceFor(path: string): number {
  if (isOnDevice(tableIdIn(path) ?? '')) return 0;
  return OFFLINE_PAGES.includes(path) ? OFFLINE_PAGE_WAIT_MS : ONLINE_PAGE_WAIT_MS;
}
