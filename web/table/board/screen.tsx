import type { ComponentChildren, JSX } from 'preact';
import { gameName, t } from '../../i18n/strings/index.ts';
import { tableHeadline } from '../session/headline.ts';
import type { LiveTable } from '../session/live-table.ts';
import { Seats } from './seats.tsx';
import { Stage } from './stage.tsx';
import { Status } from './status.tsx';
import './screen.css';

/** A table for looking at only: the board, the clocks and how things stand. */
export function Screen(props: {
  readonly table: LiveTable;
  /** Where the link to the full table opens. */
  readonly target?: string;
  readonly children?: ComponentChildren;
}): JSX.Element {
  const { table } = props;
  const { view } = table.standing.value;
  return (
    <main class="table screen">
      {props.children}
      <Seats table={table} side="far" />
      <section class="board" aria-label={t().board}>
        <Stage table={table} />
      </section>
      <Seats table={table} side="near" />
      <Status headline={tableHeadline(table)}>
        <a href={`/t/${view.id}`} target={props.target} title={t().openTable}>
          <img src="/icon.svg" alt={`${t().openTable}: ${gameName(table.game)}`} />
        </a>
      </Status>
    </main>
  );
}
