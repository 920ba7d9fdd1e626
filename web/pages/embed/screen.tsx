import type { JSX } from 'preact';
import { gameName, t } from '../../i18n/strings/index.ts';
import { Seats } from '../../table/board/seats.tsx';
import { Stage } from '../../table/board/stage.tsx';
import { Status } from '../../table/board/status.tsx';
import { tableHeadline } from '../../table/session/headline.ts';
import type { LiveTable } from '../../table/session/live-table.ts';
import './screen.css';

/** A table for looking at only: the board, the clocks and how things stand. */
export function Screen({ table }: { readonly table: LiveTable }): JSX.Element {
  const { view } = table.standing.value;
  return (
    <main class="table screen">
      <h1 class="visually-hidden">{gameName(table.game)}</h1>
      <Seats table={table} side="far" />
      <section class="board" aria-label={t().board}>
        <Stage table={table} />
      </section>
      <Seats table={table} side="near" />
      <Status headline={tableHeadline(table)}>
        <a href={`/t/${view.id}`} target="_blank" title={t().openTable} rel="noopener">
          <img src="/icon.svg" alt={`${t().openTable}: ${gameName(table.game)}`} />
        </a>
      </Status>
    </main>
  );
}
