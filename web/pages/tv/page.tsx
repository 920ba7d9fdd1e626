import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t as common, gameName } from '../../i18n/strings/index.ts';
import { Screen } from '../../table/board/screen.tsx';
import { connectTable, type LiveTable } from '../../table/session/live-table.ts';
import { narrate } from '../../table/session/narrate.ts';
import { summaryOf } from '../../table/session/summary.ts';
import { ErrorMessage } from '../../ui/error-page.tsx';
import { Placeholder } from '../../ui/loading.tsx';
import { Watchers } from '../../ui/watchers.tsx';
import { Frame } from '../frame/frame.tsx';
import { type Listing, useListings } from '../lobby/listings.ts';
import { t } from '../strings/index.ts';

/** Long enough to take in a result, or for a quick rematch to begin. */
const LINGER_MS = 4000;

/** The most-watched listed table, until its match ends or it leaves the lobby. */
function useFeaturedTable(listings: readonly Listing[] | undefined): LiveTable | null {
  const [table, setTable] = useState<LiveTable | null>(null);
  const standing = table?.standing.value;
  const others = listings?.filter(({ view }) => view.id !== standing?.view.id) ?? [];
  const isOver =
    standing?.view.status !== 'playing' ||
    standing.closeReason !== null ||
    others.length === listings?.length;
  const next = others.find(({ view }) => view.status === 'playing');
  const [isDue, setDue] = useState(true);

  useEffect(() => {
    if (!table) return;
    setDue(false);
    if (!isOver) return;
    const timer = setTimeout(() => setDue(true), LINGER_MS);
    return () => clearTimeout(timer);
  }, [table, isOver]);

  useEffect(() => {
    if (!isDue) return;
    // With nothing else on, a finished match may stay. One that was withdrawn may not.
    if (!next && standing?.view.listed && !standing.closeReason) return;
    table?.close();
    const opened = next ? connectTable({ view: next.view, now: next.now }, next.game) : null;
    if (opened) narrate(opened);
    setDue(!opened);
    setTable(opened);
  }, [isDue, next?.view.id]);

  return table;
}

export function Tv(): JSX.Element {
  const { answer: listings, hasFailed } = useListings();
  const table = useFeaturedTable(listings);
  if (!table) {
    return (
      <Frame title={() => t().tvTitle}>
        {listings && !hasFailed ? (
          <ErrorMessage title={t().tvEmpty} detail={t().tvEmptyDetail} />
        ) : (
          <Placeholder pending={hasFailed ? 'failed' : 'loading'} />
        )}
      </Frame>
    );
  }
  const { view, presence } = table.standing.value;
  return (
    <div class="table-page" key={view.id}>
      <header class="bar">
        <a href="/">
          <img src="/icon.svg" alt={common().home} />
        </a>
        <h1>
          {t().tvTitle}{' '}
          <small>
            {gameName(table.game)} · {summaryOf(table.game, view)}
          </small>
        </h1>
        <Watchers count={presence.watching} />
      </header>
      <Screen table={table} />
    </div>
  );
}
