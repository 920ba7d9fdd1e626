import type { ComponentChildren, JSX } from 'preact';
import { t } from '../strings/index.ts';
import { type Headline, headline } from './headline.ts';
import type { Table } from './table.ts';

export function tableHeadline(table: Table): Headline {
  const { view, live } = table.standing.value;
  if (!table.greeted.value) return { text: t().connecting };
  if (!live) return { text: t().reconnecting, tone: 'offline' };
  const present = headline(table.game, view, table.mySeats.value, table.seat.value);
  const past = table.past.value;
  if (!past) return present;
  return { text: t().replaying(past.ply, view.match?.ply ?? 0), detail: present.text };
}

/** The line that says how things stand, with room for the buttons that answer it. */
export function Status(props: {
  readonly table: Table;
  readonly children?: ComponentChildren;
}): JSX.Element {
  const { text, detail, tone } = tableHeadline(props.table);
  return (
    <div class={`status ${tone ?? ''}`}>
      <p role="status">
        <strong>{text}</strong> <span>{detail}</span>
      </p>
      {props.children}
    </div>
  );
}
