import { type ReadonlySignal, signal } from '@preact/signals';
import { fetchRecord } from '../../../client/http.ts';
import type { News } from '../../../client/types.ts';
import { auditRecord, contradicts, type Fault } from '../../../core/dice/audit.ts';
import { checkThrow } from '../../../core/dice/check.ts';
import type { DiceState, Pledge } from '../../../core/dice/types.ts';
import { isRefused } from '../../../core/refusal.ts';
import { playSound } from '../../lib/sound.ts';
import { stored } from '../../lib/storage.ts';
import type { Table } from '../session/table.ts';
import { honoured, noteRoll } from './rolls.ts';

const RETRY_MS = 5000;

/** This browser's own check of a table's dice. */
export interface DiceWatch {
  /** Throws checked since the page was opened. */
  readonly checked: ReadonlySignal<number>;
  /** The first fault found. It is kept on the device, so that a reload does not hide it. */
  fault(): Fault | null;
  hear(news: News): void;
}

export function watchDice(table: Table): DiceWatch {
  const { id } = table.standing.value.view;
  const checked = signal(0);
  const fault = stored<Fault | null>(`fault.${id}`, null);

  function report(found: Fault | null, throws = 0): void {
    if (!found) checked.value += throws;
    else if (!fault.get()) {
      fault.set(found);
      playSound('refused');
    }
  }

  /** Catches up on throws that landed while this browser was away. */
  async function checkMissed(from: DiceState, to: DiceState, pledge: Pledge | null): Promise<void> {
    const record = await fetchRecord(location.origin, id);
    if (isRefused(record)) {
      if (record.error.code !== 'no-table') setTimeout(checkMissed, RETRY_MS, from, to, pledge);
      return;
    }
    // Only the latest match has a record, so throws from before it are not counted as checked.
    const first = Math.max(from.thrown, record.dice?.thrown ?? 0);
    const throws = record.moves.filter((move) => move.dice);
    const pledged = pledge && throws[pledge.dice.thrown - (record.dice?.thrown ?? 0)];
    const own = pledged ? honoured(id, pledge, pledged) : pledge;
    report(auditRecord(record, [from, to], own), Math.max(0, to.thrown - first));
  }

  function hear(news: News): void {
    if (news.type === 'reactions' || !news.before.dice) return;
    const { before, after, pledge } = news;
    if (news.type === 'event') {
      const { event } = news;
      if (event.type !== 'moved' || !event.dice) return;
      report(checkThrow(before, event, honoured(id, pledge, event)), 1);
      return;
    }
    // After a reload, the pledge is older than anything that this page has seen.
    const from = pledge?.dice ?? before.dice;
    // A spectator's relay may be a moment behind the table that served the page.
    if (!from || (after.seq < before.seq && table.mySeats.value.length === 0)) return;
    if (!after.dice || contradicts(from, after.dice)) report('rewritten');
    else if (after.dice.thrown > from.thrown) checkMissed(from, after.dice, pledge);
  }

  table.connection.subscribe(({ pledge }) => pledge && noteRoll(id, pledge));
  return { checked, fault: fault.get, hear };
}
