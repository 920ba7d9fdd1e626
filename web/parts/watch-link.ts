import type { Table } from '../table/table.ts';

export function watchLink(table: Table): string {
  return `${location.origin}/t/${table.standing.value.view.id}`;
}
