import type { Connection } from '../../../client/types.ts';

const RELOADED_KEY = 'reloadedAt';
/** While a deployment spreads, a fresh page can still meet old code, and must not reload in a loop. */
const RELOAD_GAP_MS = 10_000;

/** Reloads the page once the service has been replaced, since its scripts may be gone or too old. */
export function reloadAfterDeployment(connection: Connection): void {
  let first: string | null = null;
  const stop = connection.subscribe(({ version, closeReason, pending }) => {
    first ??= version;
    if (closeReason !== 'outdated' && (version === first || pending)) return;
    // The tab's history keeps it, since an embedded board may have no storage.
    const isTooSoon = Math.abs(Date.now() - (history.state?.[RELOADED_KEY] ?? 0)) < RELOAD_GAP_MS;
    stop();
    // Closed at once, it does not start a clock that is waiting for this player.
    if (!isTooSoon) connection.close();
    setTimeout(reload, isTooSoon ? RELOAD_GAP_MS : 0);
  });
}

function reload(): void {
  history.replaceState({ ...history.state, [RELOADED_KEY]: Date.now() }, '');
  location.reload();
}
