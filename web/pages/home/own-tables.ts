import { useEffect, useMemo, useState } from 'preact/hooks';
import { ROWS_PER_PAGE } from '../../../core/player/limits.ts';
import type { ListTopics } from '../../../core/player/list.ts';
import { byUrgency, type Counts, nameOf, type Row } from '../../../core/player/summary.ts';
import { hashToken } from '../../../core/table/secrets.ts';
import { playerKey } from '../../lib/player-key.ts';
import { retry } from '../../lib/retry.ts';
import { useFeed } from '../../lib/use-feed.ts';
import { useInView } from '../../lib/use-in-view.ts';
import { offerKeysIn } from '../../player/dialogs.tsx';
import { fetchHoldings, hasHoldings, savedAt } from '../../player/holdings.ts';
import { isShared } from '../../player/identity.ts';
import { keepInSync, progress } from '../../player/sync.ts';

export interface OwnTables extends Counts {
  /** Those of one page, the most urgent first. */
  readonly rows: readonly Row[];
  readonly page: number;
  readonly pages: number;
  /** Why rows are missing or may be out of date, if they are. */
  readonly pending: 'loading' | 'failed' | null;
  /** False while the rows are from before the connection was closed or lost. */
  readonly isLive: boolean;
  serverNow(): number;
  turnTo(page: number): void;
}

/** The player's list, as their object pushes it. */
export function useOwnTables(): OwnTables {
  useEffect(start, []);
  const key = playerKey.get();
  const path = useMemo(() => (key ? `/api/players/${hashToken(key)}` : null), [key]);
  const [page, turnTo] = useState(1);
  // An open list costs requests for each move, so it is closed while nobody can see it.
  const feed = useFeed<ListTopics>(useInView() ? path : null, ['counts', `page/${page}`], [key]);
  const [last, setLast] = useState({ key, topics: feed.topics });
  useEffect(() => {
    if (feed.live)
      setLast((old) => ({ key, topics: { ...(old.key === key && old.topics), ...feed.topics } }));
  }, [feed]);
  const shown: typeof feed.topics = last.key === key ? last.topics : {};
  const { total = 0, waiting = 0 } = shown.counts ?? {};
  const entries = shown[`page/${page}`];
  const rows = Object.values(entries ?? {}).sort(byUrgency);

  const pages = Math.max(1, Math.ceil(total / ROWS_PER_PAGE));
  useEffect(() => turnTo(Math.min(page, pages)), [page, pages]);

  const seatless = rows.filter((row) => savedAt(row).get().tokens.length === 0).map(nameOf);
  useEffect(() => {
    if (seatless.length === 0) return;
    isShared.set(true);
    retry(fetchHoldings);
  }, [seatless.join()]);

  const hasFailed = feed.trouble !== null || (total === 0 && progress.value === 'failed');
  const isLoading = path ? !entries || (total === 0 && progress.value === 'loading') : false;
  const pending = hasFailed ? 'failed' : isLoading ? 'loading' : null;
  return {
    rows,
    total,
    waiting,
    page,
    pages,
    // A newcomer is not told that a list which they do not have is missing.
    pending: pending && (total > 0 || hasHoldings()) ? pending : null,
    isLive: feed.live,
    serverNow: feed.serverNow,
    turnTo,
  };
}

function start(): void {
  keepInSync();
  readLink();
  addEventListener('hashchange', readLink);
}

function readLink(): void {
  // Left in the address bar, the key would be shared along with the site.
  if (offerKeysIn(location.hash)) history.replaceState(null, '', location.pathname);
}
