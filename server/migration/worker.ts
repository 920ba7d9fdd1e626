// Runs on workerd in the place of the product. It only copies rows, so no clock can run out.
import { DurableObject } from 'cloudflare:workers';

const TABLES_AT_ONCE = 100;
/** A call can carry 32 MB, and a table's log can be longer. */
const ROWS_AT_ONCE = 500;

const ROWS_FROM =
  'SELECT seq, events, snapshot FROM log WHERE id = ? AND seq >= ? ORDER BY seq LIMIT ?';
const NEW_LOG = `
  DROP TABLE IF EXISTS head;
  DROP TABLE IF EXISTS log;
  DROP TABLE IF EXISTS matches;
  DROP TABLE IF EXISTS chat;
  CREATE TABLE log (seq INTEGER PRIMARY KEY, events TEXT NOT NULL, snapshot TEXT)`;
const NEW_HEAD =
  'CREATE TABLE head (id INTEGER PRIMARY KEY, format INTEGER NOT NULL, secrets TEXT NOT NULL)';

type Head = { readonly id: string; readonly format: number; readonly secrets: string };
type Row = { readonly seq: number; readonly events: string; readonly snapshot: string | null };

interface Namespaces {
  readonly HallObject: DurableObjectNamespace<HallObject>;
  readonly TableObject: DurableObjectNamespace<TableObject>;
}

export class HallObject extends DurableObject {
  readonly #sql = this.ctx.storage.sql;
  #left = this.#sql.exec<{ count: number }>('SELECT count(*) AS count FROM head').one().count;

  /** Returns how many tables are left. */
  async moveSome(): Promise<number> {
    const sql = this.#sql;
    const heads = sql.exec<Head>('SELECT * FROM head LIMIT ?', TABLES_AT_ONCE).toArray();
    for (const head of heads) {
      const last = sql.exec<Row>('SELECT max(seq) AS seq FROM log WHERE id = ?', head.id).one();
      const table = (this.ctx.exports as unknown as Namespaces).TableObject.getByName(head.id);
      await table.fill(head, last.seq, async (seq) =>
        sql.exec<Row>(ROWS_FROM, head.id, seq, ROWS_AT_ONCE).toArray(),
      );
      // The call fails when it succeeds, since the object is gone before it can answer.
      await table.closeFiles().catch(() => {});
    }
    for (const { id } of heads) sql.exec('DELETE FROM head WHERE id = ?', id);
    this.#left -= heads.length;
    return this.#left;
  }

  /** The ids of the tables that have one, the most urgent first. */
  deadlines(): string {
    const rows = this.#sql.exec<Head>('SELECT id FROM agenda ORDER BY at').toArray();
    return rows.map(({ id }) => id).join('\n');
  }
}

export class TableObject extends DurableObject {
  /** The head comes last, so a copy that was cut short is no table, and is made again. */
  async fill(
    head: Head,
    lastSeq: number,
    rowsFrom: (seq: number) => Promise<Row[]>,
  ): Promise<void> {
    const { sql } = this.ctx.storage;
    const finds = (query: string, ...values: number[]): boolean =>
      sql.exec(query, ...values).toArray().length > 0;
    // Of two copies, as when a backup was unpacked over the folder, the longer stays, or else this.
    const isTable = finds("SELECT 1 FROM sqlite_master WHERE name = 'head'");
    if (isTable && finds('SELECT 1 FROM log WHERE seq >= ?', lastSeq)) return;

    for (let next = 0; next <= lastSeq;) {
      const rows = await rowsFrom(next);
      if (next === 0) sql.exec(NEW_LOG);
      for (const { seq, events, snapshot } of rows) {
        sql.exec('INSERT INTO log VALUES (?, ?, ?)', seq, events, snapshot);
        next = seq + 1;
      }
    }
    sql.exec(NEW_HEAD);
    sql.exec('INSERT INTO head VALUES (1, ?, ?)', head.format, head.secrets);
  }

  closeFiles(): void {
    this.ctx.abort('Moved');
  }
}

export default {
  async fetch(request, _env, ctx): Promise<Response> {
    const hall = (ctx.exports as unknown as Namespaces).HallObject.getByName('hall');
    return new Response(
      String(await (request.method === 'POST' ? hall.moveSome() : hall.deadlines())),
    );
  },
} satisfies ExportedHandler;
