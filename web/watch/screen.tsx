import type { ComponentChildren, JSX } from 'preact';
import { tableHeadline } from '../parts/headline.ts';
import { t as parts } from '../parts/strings/index.ts';
import { gameName, t } from '../strings/index.ts';
import { Seats } from '../table/seats.tsx';
import { Stage } from '../table/stage.tsx';
import { Status } from '../table/status.tsx';
import type { Table } from '../table/table.ts';
import './watch.css';

/** A table for looking at only: the board, the clocks and how things stand. */
export function Screen(props: {
  readonly table: Table;
  /** Where the link to the full table opens. */
  readonly target?: string;
  readonly children?: ComponentChildren;
}): JSX.Element {
  const { table } = props;
  const { view } = table.standing.value;
  return (
    <main class="table screen">
      {props.children}
      <Seats table={table} />
      <section class="board" aria-label={t().board}>
        <Stage table={table} />
      </section>
      <Status headline={tableHeadline(table)}>
        <a href={`/t/${view.id}`} target={props.target} title={parts().openTable}>
          <img src="/icon.svg" alt={`${parts().openTable}: ${gameName(table.game)}`} />
        </a>
      </Status>
    </main>
  );
}
