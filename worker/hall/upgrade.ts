// A Worker that `tableside serve` runs once on a data folder with a database for each table, to copy
// those into the hall's. No room runs meanwhile, so no clock can run out.
import { DurableObject } from 'cloudflare:workers';
import { ownShelf } from '../objects/own-shelf.ts';
import type { Head, Row } from '../objects/store.ts';
import { HALL_NAME } from '../tables.ts';
import { Agenda } from './agenda.ts';
import { sharedShelves } from './shared-shelf.ts';

/** A call can carry 32 MB, and a table's log can be longer. */
const ROWS_AT_ONCE = 100;

type ReadRows = (fromSeq: number) => Promise<Row[]>;

interface UpgradeEnv {
  readonly TABLES: DurableObjectNamespace<LeavingTable>;
  readonly HALL: DurableObjectNamespace<FillingHall>;
}

export class LeavingTable extends DurableObject<UpgradeEnv> {
  async moveOut(): Promise<void> {
    const shelf = ownShelf(this.ctx.storage);
    const head = shelf.head();
    if (!head) return;
    const { id } = JSON.parse(shelf.rowsFrom(0, 1)[0]?.snapshot ?? '');
    const lastSeq = shelf.rowsFrom(shelf.lastSnapshotSeq()).at(-1)?.seq ?? 0;
    const read: ReadRows = async (seq) => shelf.rowsFrom(seq, ROWS_AT_ONCE);
    await this.env.HALL.getByName(HALL_NAME).moveIn(id, head, lastSeq, read);
  }
}

export class FillingHall extends DurableObject<UpgradeEnv> {
  readonly #agenda = new Agenda(this.ctx.storage.sql);
  readonly #shelfOf = sharedShelves(this.ctx.storage, this.#agenda);

  /** The head comes last, so a copy that was cut short is no table, and is made again. */
  async moveIn(id: string, head: Head, lastSeq: number, read: ReadRows): Promise<void> {
    const shelf = this.#shelfOf(id);
    // Of two copies, as when a backup was unpacked over the folder, the longer stays, or else ours.
    if (shelf.head() && shelf.rowsFrom(lastSeq, 1).length > 0) return;
    shelf.clear();
    let rows = await read(0);
    for (let last = rows.at(-1); last; last = rows.at(-1)) {
      for (const row of rows) shelf.add(row);
      rows = await read(last.seq + 1);
    }
    // Once woken, a table puts its own deadline on the agenda.
    this.#agenda.note(id, Date.now());
    shelf.setHead(head);
  }
}

/** Moves the table whose object's id is the request's body. */
export const upgrade: ExportedHandler<UpgradeEnv> = {
  async fetch(request, { TABLES }) {
    await TABLES.get(TABLES.idFromString(await request.text())).moveOut();
    return new Response();
  },
};
