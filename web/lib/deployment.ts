import type { FeedState } from '../../client/feed.ts';

const RELOADED_KEY = 'reloadedAt';
/** While a deployment spreads, a fresh page can still meet old code, and must not reload in a loop. */
const RELOAD_GAP_MS = 10_000;

/**
 * Returns a function that is told of each change to a connection. It reloads the page once the
 * service has been replaced, since the page's scripts may be gone or too old.
 */
export function deploymentWatch(
  close: () => void,
): (state: Pick<FeedState, 'version' | 'closeReason'>, isBusy?: boolean) => void {
  let first: string | null = null;
  let isReloading = false;
  return ({ version, closeReason }, isBusy) => {
    first ??= version;
    if (isReloading || (closeReason !== 'outdated' && (version === first || isBusy))) return;
    isReloading = true;
    // The tab's history keeps it, since an embedded board may have no storage.
    const isTooSoon = Math.abs(Date.now() - (history.state?.[RELOADED_KEY] ?? 0)) < RELOAD_GAP_MS;
    // Closed at once, it does not start a clock that is waiting for this player.
    if (!isTooSoon) close();
    setTimeout(reload, isTooSoon ? RELOAD_GAP_MS : 0);
  };
}

function reload(): void {
  history.replaceState({ ...history.state, [RELOADED_KEY]: Date.now() }, '');
  location.reload();
}
