import { checkThrow } from '../core/dice/check.ts';
import type { DiceState, Pledge, ProvenMove } from '../core/dice/types.ts';
import { auditRecord, contradicts, type Fault } from '../core/records/audit.ts';
import { isRefused } from '../core/refusal.ts';
import { fetchRecord } from './http.ts';
import type { News, Standing } from './types.ts';

const RETRY_MS = 5000;

/** Where a fault was found: in the move of that number, among missed throws, or in a fresh view. */
export type FaultSource = number | 'missed' | 'view';

export interface DiceCheckerOptions {
  readonly origin: string;
  readonly tableId: string;
  onChecked(throws: number): void;
  onFault(fault: Fault, source: FaultSource): void;
  /** Missed throws whose record belongs to an earlier match, or could not be fetched at first. */
  onUnchecked?(throws: number): void;
  /** Whether another of the player's connections, such as a second tab, sent this nonce. */
  isOwnNonce?(pledge: Pledge, nonce: string): boolean;
}

export interface DiceChecker {
  /** A listener for `Connection.subscribe`. */
  onChange(standing: Standing, news?: News): void;
  /** Settles once each gap so far has been checked, or reported as unchecked. */
  caughtUp(): Promise<unknown>;
  /** Gives up on records that could not be fetched. */
  stop(): void;
}

/** Throws that happened while the connection was down: those after `from`, up to `to`. */
interface Gap {
  readonly from: number;
  readonly to: number;
  /** The states of the dice that were seen on either side, which the record must pass through. */
  readonly seen: readonly DiceState[];
  readonly pledge: Pledge | null;
}

/** Checks each throw as it arrives, and missed throws from the match's record. */
export function diceChecker(options: DiceCheckerOptions): DiceChecker {
  const { origin, tableId, onChecked, onFault, onUnchecked, isOwnNonce } = options;
  const retries = new Set<ReturnType<typeof setTimeout>>();
  let isStopped = false;
  let queue = Promise.resolve();

  /** When two tabs roll for one seat, the server can use only one nonce, and either is honest. */
  function pledgeFor(move: ProvenMove | undefined, pledge: Pledge | null): Pledge | null {
    const nonce = move?.proof?.nonces.at(-1);
    return pledge && nonce && isOwnNonce?.(pledge, nonce) ? { ...pledge, nonce } : pledge;
  }

  async function checkGap(gap: Gap, isRetry = false): Promise<void> {
    const { from, to, seen, pledge } = gap;
    const record = await fetchRecord(origin, tableId);
    // Only the latest match has a record.
    const recordStart = isRefused(record) ? to : (record.dice?.thrown ?? 0);
    const unchecked = Math.max(0, Math.min(recordStart, to) - from);
    if (unchecked > 0 && !isRetry) onUnchecked?.(unchecked);
    if (isRefused(record)) {
      if (record.error.code === 'no-table' || isStopped) return;
      retries.add(setTimeout(() => checkGap(gap, true), RETRY_MS));
      return;
    }
    const throws = record.moves.filter((move) => move.dice);
    const pledged = pledge ? throws[pledge.dice.thrown - recordStart] : undefined;
    const fault = auditRecord(record, seen, pledgeFor(pledged, pledge));
    if (fault) onFault(fault, 'missed');
    else onChecked(to - from - unchecked);
  }

  function onChange({ role }: Standing, news?: News): void {
    if (!news || news.type === 'reactions' || !news.before.dice) return;
    const { before, after, pledge } = news;
    if (news.type === 'event') {
      const { event } = news;
      if (event.type !== 'moved' || !event.dice) return;
      const fault = checkThrow(before, event, pledgeFor(event, pledge));
      if (fault) onFault(fault, after.match?.ply ?? 0);
      else onChecked(1);
      return;
    }
    // After a reload, the pledge can be older than any view that this connection has had.
    const earlier = pledge ? [pledge.dice, news.before.dice] : [news.before.dice];
    const { dice } = after;
    if (!dice || earlier.some((seen) => contradicts(seen, dice))) {
      // A spectator's relay may be a moment behind the table that gave the earlier view.
      const isSpectator = !pledge && role.seats.every((seat) => seat === null);
      if (!isSpectator || after.seq >= before.seq) onFault('rewritten', 'view');
      return;
    }
    const from = Math.min(...earlier.map(({ thrown }) => thrown));
    const gap = { from, to: dice.thrown, seen: [...earlier, dice], pledge };
    if (gap.to > from) queue = queue.then(() => checkGap(gap));
  }

  return {
    onChange,
    caughtUp: () => queue,
    stop() {
      isStopped = true;
      retries.forEach(clearTimeout);
    },
  };
}
