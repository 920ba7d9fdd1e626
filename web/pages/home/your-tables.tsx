import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t as common } from '../../i18n/strings/index.ts';
import { headline } from '../../table/session/headline.ts';
import { summaryOf } from '../../table/session/summary.ts';
import { Button } from '../../ui/button.tsx';
import { Placeholder } from '../../ui/loading.tsx';
import { TableRow } from '../lobby/table-row.tsx';
import { t } from '../strings/index.ts';
import type { OwnTable, OwnTables } from './own-tables.ts';

const FINISHED_AT_FIRST = 4;

/** Nobody is kept waiting at a table for one. */
function waitsForMe({ view, seats }: OwnTable): boolean {
  const isAwaited = (seat: number): unknown =>
    view.turn.includes(seat) || view.offer?.awaiting.includes(seat);
  return view.seats.length > 1 && seats.some(isAwaited);
}

/** The line under the home page's heading: the way to the tables that wait, or else the pitch. */
export function Welcome({ tables }: OwnTables): JSX.Element {
  const [first, ...more] = tables.filter(waitsForMe);
  if (!first) return <p>{t().pitch}</p>;
  return (
    <p>
      <a class="button primary" href={more.length > 0 ? '#your-tables' : `/t/${first.view.id}`}>
        {t().waitForYou(more.length + 1)}
      </a>
    </p>
  );
}

export function YourTables({ tables, pending, fetchOlder }: OwnTables): JSX.Element | null {
  const [isExpanded, setExpanded] = useState(false);
  const rest = tables.filter((table) => !waitsForMe(table));
  const shown = [
    ...tables.filter(waitsForMe),
    ...rest.filter(({ view }) => !view.result),
    ...rest.filter(({ view }) => view.result).slice(0, isExpanded ? undefined : FINISHED_AT_FIRST),
  ];
  const hasMore = shown.length < tables.length || fetchOlder !== undefined;
  function showMore(): void {
    if (shown.length === tables.length) fetchOlder?.();
    setExpanded(true);
  }

  if (shown.length === 0 && !pending && !hasMore) return null;
  return (
    <section aria-labelledby="your-tables">
      <h2 id="your-tables">{t().yourTables}</h2>
      <ul class="table-rows">
        {shown.map((table) => (
          <OwnRow key={table.view.id} {...table} />
        ))}
      </ul>
      {pending && <Placeholder pending={pending} />}
      {hasMore && (
        <Button look="small show-more" onClick={showMore}>
          {t().showMore}
        </Button>
      )}
    </section>
  );
}

function OwnRow(table: OwnTable): JSX.Element {
  const { game, view, seats, people } = table;
  const isDue = waitsForMe(table);
  const isPlayedAlone = view.seats.length === 1 && !view.result;
  const detail =
    isDue || isPlayedAlone ? summaryOf(game, view) : headline(game, view, seats, null, people).text;
  return (
    <TableRow game={game} view={view} detail={detail}>
      {isDue && <span class="button small primary">{common().yourTurn}</span>}
    </TableRow>
  );
}
