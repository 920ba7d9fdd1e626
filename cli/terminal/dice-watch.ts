import { fetchRecord } from '../../client/http.ts';
import type { News } from '../../client/types.ts';
import { auditRecord, contradicts, type Fault } from '../../core/dice/audit.ts';
import { checkThrow, diceFaults } from '../../core/dice/check.ts';
import type { DiceState, Pledge } from '../../core/dice/types.ts';
import { isRefused } from '../../core/refusal.ts';
import { counted } from '../words.ts';

const FAULTS: Record<Fault, string> = {
  ...diceFaults,
  rewritten: "The server's account differs from one that it gave earlier.",
};

export interface DiceWatch {
  /** Throws that have passed their check since the connection opened. */
  checked: number;
  /** The first warning, which stays on the screen. */
  warning: string | null;
  /** Settles once the throws that were missed so far have been checked. */
  caughtUp: Promise<void>;
  hear(news: News): void;
}

/** Checks each throw as it lands, and from the record those that landed during a break. */
export function watchDice(origin: string, id: string, say: (line: string) => void): DiceWatch {
  const watch: DiceWatch = { checked: 0, warning: null, caughtUp: Promise.resolve(), hear };

  function warn(what: string, fault: Fault): void {
    const warning = `WARNING: ${what} fail their check. ${FAULTS[fault]}`;
    watch.warning ??= warning;
    say(warning);
  }

  async function checkMissed(from: DiceState, to: DiceState, pledge: Pledge | null): Promise<void> {
    const record = await fetchRecord(origin, id);
    // Only the latest match has a record.
    const covered = isRefused(record) ? to.thrown : (record.dice?.thrown ?? 0);
    const unseen = Math.min(covered, to.thrown) - from.thrown;
    if (unseen > 0) say(`${counted(unseen, 'throw')} from the break could not be checked.`);
    if (isRefused(record)) return;
    const fault = auditRecord(record, [from, to], pledge);
    if (fault) warn('the dice thrown during the break', fault);
    else watch.checked += to.thrown - from.thrown - Math.max(0, unseen);
  }

  function hear(news: News): void {
    if (news.type === 'reactions' || !news.before.dice) return;
    const { before, after, pledge } = news;
    const [from, to] = [news.before.dice, after.dice];
    if (news.type === 'event') {
      if (news.event.type !== 'moved' || !news.event.dice) return;
      const fault = checkThrow(news.before, news.event, pledge);
      if (fault) warn(`the dice of move ${after.match?.ply}`, fault);
      else watch.checked++;
    } else if (!to || contradicts(from, to)) {
      // A spectator's relay may be a moment behind the table.
      if (after.seq >= before.seq || pledge) warn('the dice', 'rewritten');
    } else if (to.thrown > from.thrown) {
      watch.caughtUp = watch.caughtUp.then(() => checkMissed(from, to, pledge));
    }
  }

  return watch;
}
