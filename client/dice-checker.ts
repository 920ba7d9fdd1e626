import { checkThrow } from '../core/dice/check.ts';
import { heldNonces, MAX_HELD_NONCES } from '../core/dice/state.ts';
import type { Pledge } from '../core/dice/types.ts';
import { contradicts, type Fault } from '../core/records/audit.ts';
import { isRefused, type Refused } from '../core/refusal.ts';
import type { EventList, TableEvent } from '../core/table/events.ts';
import {
  type Checkpoint,
  checkpointAfter,
  checkpointAt,
  checkpointOf,
  isRestored,
  isSameCheckpoint,
} from './dice-checkpoint.ts';
import {
  checkedThrows,
  type Doubt,
  type Gap,
  type Progress,
  uncheckedThrows,
} from './dice-progress.ts';
import { pledgeAfter } from './pending-move.ts';
import type { News, Receipt, Standing } from './types.ts';

const FIRST_RETRY_MS = 2000;
const LAST_RETRY_MS = 60_000;
const KEPT_DOUBTS = 20;

/** Where a fault was found: in the move of that number, among missed throws, or in a fresh view. */
export type FaultSource = number | 'missed' | 'view';

export interface DiceCheckerOptions {
  /** Gets the first page of the events between two numbers. */
  fetchEvents(after: number, upTo: number): Promise<EventList | Refused>;
  onProgress(progress: Progress): void;
  /** The server has been caught in a lie. */
  onFault(fault: Fault, source: FaultSource): void;
  /** A fault can still follow, if the server goes on to say that it used the nonce. */
  onDoubt(doubt: Doubt): void;
  /** Missed throws could not be fetched at the first attempt. */
  onUnchecked?(throws: number): void;
}

export interface DiceChecker {
  /** A listener for `Connection.subscribe`. */
  onChange(standing: Standing, news?: News): void;
  /** Settles once the missed throws have been checked, or could not be fetched for now. */
  caughtUp(): Promise<unknown>;
  /** Gives up on the throws that could not be fetched. */
  stop(): void;
}

/** Checks each throw as it arrives, and fetches those that were missed to check them likewise. */
export function diceChecker(start: Progress, options: DiceCheckerOptions): DiceChecker {
  const { onFault } = options;
  let progress = start;
  let lastReceipt: Receipt | null = null;
  let catchingUp: Promise<void> | null = null;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  /** A server that has been out of touch may have been restored, which its next view will say. */
  let isLive = false;
  let isStopped = false;

  function update(changes: Partial<Progress>): void {
    progress = { ...progress, ...changes };
  }

  function raiseDoubt(doubt: Doubt): void {
    if (progress.doubts.some(({ id }) => id === doubt.id)) return;
    update({ doubts: [...progress.doubts, doubt].slice(-KEPT_DOUBTS) });
    options.onDoubt(doubt);
  }

  function checkEvent(before: Checkpoint, event: TableEvent, pledge: Pledge | null): Fault | null {
    if (event.type !== 'moved' || !(event.dice || event.proof)) return null;
    const own = pledge?.match === before.match && !isRestored(pledge, before) ? pledge : null;
    const fault = checkThrow(before, event, own);
    if (fault !== 'nonce-ignored' || own?.dice.thrown !== before.dice.thrown) return fault;
    if (event.timedOut || progress.confirmed.includes(own.nonce)) return fault;
    // It may be a roll from another device, if nothing else is wrong with it.
    const otherFault = checkThrow({ ...before, dice: own.dice }, event);
    if (!otherFault) raiseDoubt({ kind: 'roll', id: own.nonce });
    return otherFault;
  }

  function noteSitNonces({ dice }: Checkpoint): void {
    const held = heldNonces(dice);
    // A full list has shed its oldest.
    const isMissing = ({ nonce }: Receipt): boolean =>
      held.length < MAX_HELD_NONCES && !held.includes(nonce);
    update({ awaited: progress.awaited.filter(isMissing) });
  }

  /** Once no event is missing, a nonce from sitting down that was never seen was left out. */
  function judgeSitNonces(): void {
    const { awaited, gaps } = progress;
    if (awaited.length === 0 || gaps.length > 0) return;
    update({ awaited: [] });
    for (const { nonce, isConfirmed } of awaited) {
      if (isConfirmed) onFault('nonce-dropped', 'view');
      else raiseDoubt({ kind: 'sit', id: nonce });
    }
  }

  /** Notes the table as it was seen, and any gap since it was last seen. */
  function reach(to: Checkpoint, pledge: Pledge | null): void {
    const from = progress.latest;
    noteSitNonces(to);
    if (isRestored(from, to)) {
      restart(to);
      return;
    }
    // Another tab, or a relay that was further ahead, has shown a later moment.
    if (to.seq < from.seq) return;
    if (contradicts(from.dice, to.dice)) onFault('rewritten', 'view');
    else if (to.dice.thrown > from.dice.thrown) addGap({ from, to, pledge });
    update({ latest: to });
  }

  /** Nothing that was seen before a restore binds the server any more. */
  function restart(latest: Checkpoint): void {
    const since = latest.dice.thrown - checkedThrows(progress);
    update({ since, latest, gaps: [], awaited: [] });
    raiseDoubt({ kind: 'restore', id: `${latest.dice.restoredAt}` });
  }

  function addGap(gap: Gap): void {
    update({ gaps: [...progress.gaps, gap] });
  }

  /** A pledge from before a reload can be for a throw that was checked without it, or never. */
  function recheck(pledge: Pledge): void {
    const { since, latest, gaps } = progress;
    const isPast = pledge.dice.thrown < latest.dice.thrown && pledge.seq < latest.seq;
    if (!isPast || isRestored(pledge, latest)) return;
    if (gaps.some((gap) => gap.pledge?.nonce === pledge.nonce)) return;
    update({ since: Math.min(since, pledge.dice.thrown) });
    addGap({ from: checkpointAt(pledge, latest.id), to: latest, pledge });
  }

  function onEvent({ event, pledge, ...views }: Extract<News, { type: 'event' }>): void {
    const before = checkpointOf(views.before);
    const after = checkpointOf(views.after);
    if (!before || !after) return;
    reach(before, pledge);
    const fault = checkEvent(before, event, pledge);
    if (fault) onFault(fault, views.after.match?.ply ?? 0);
    noteSitNonces(after);
    if (isRestored(before, after)) restart(after);
    else if (before.seq === progress.latest.seq) update({ latest: after });
  }

  function onView({ role }: Standing, { pledge, ...views }: Extract<News, { type: 'view' }>): void {
    const before = checkpointOf(views.before);
    const after = checkpointOf(views.after);
    if (!before) return;
    if (pledge) recheck(pledge);
    reach(before, pledge);
    const earlier = pledge ? [pledge, before] : [before];
    if (
      after &&
      earlier.every((one) => isRestored(one, after) || !contradicts(one.dice, after.dice))
    ) {
      reach(after, pledge);
      return;
    }
    // A spectator's relay may be a moment behind the table that gave the earlier view.
    const isSpectator = !pledge && role.seats.every((seat) => seat === null);
    if (isSpectator && views.after.seq < before.seq) return;
    onFault('rewritten', 'view');
    if (after) update({ latest: after });
  }

  function onReceipt(receipt: Receipt): void {
    const { nonce } = receipt;
    if (receipt.command === 'sit') {
      update({ awaited: [...progress.awaited, receipt] });
    } else if (progress.doubts.some(({ id }) => id === nonce)) {
      onFault('nonce-ignored', 'view');
    } else {
      // A gap needs the answer to its own roll, however many have followed.
      const isNeeded = (old: string): boolean =>
        progress.gaps.some(({ pledge }) => pledge?.nonce === old);
      update({ confirmed: [...progress.confirmed.filter(isNeeded), nonce] });
    }
  }

  /** Checks a page of a gap's events, and returns what is left of the gap. */
  function checkPage(gap: Gap, events: readonly TableEvent[]): Gap[] {
    let { from, pledge } = gap;
    let fault: Fault | null = events.length > 0 ? null : 'rewritten';
    for (const event of events) {
      fault = event.seq === from.seq + 1 ? checkEvent(from, event, pledge) : 'rewritten';
      if (fault) break;
      from = checkpointAfter(from, event);
      pledge = pledgeAfter(pledge, event);
      noteSitNonces(from);
    }
    if (!fault && from.seq < gap.to.seq) return [{ ...gap, from, pledge }];
    // Events that are sound only in themselves could have been made up afresh.
    fault ??= isSameCheckpoint(from, gap.to) ? null : 'rewritten';
    if (fault) onFault(fault, 'missed');
    return [];
  }

  async function checkGaps(): Promise<void> {
    for (let [gap] = progress.gaps; gap && !isStopped; [gap] = progress.gaps) {
      const page = await options.fetchEvents(gap.from.seq, gap.to.seq);
      if (isStopped) return;
      if (gap !== progress.gaps[0]) continue;
      if (isRefused(page)) return retryLater(page);
      failures = 0;
      const rest = checkPage(gap, page.events);
      update({ gaps: [...rest, ...progress.gaps.slice(1)] });
      judgeSitNonces();
      options.onProgress(progress);
    }
  }

  function retryLater({ error }: Refused): void {
    if (failures === 0) options.onUnchecked?.(uncheckedThrows(progress));
    const pauseMs = Math.min(FIRST_RETRY_MS * 2 ** failures++, LAST_RETRY_MS);
    if (error.code !== 'no-table') retry = setTimeout(() => isLive && catchUp(), pauseMs);
  }

  function catchUp(): void {
    clearTimeout(retry);
    if (progress.gaps.length === 0) return;
    catchingUp ??= checkGaps().finally(() => {
      catchingUp = null;
    });
  }

  function onChange(standing: Standing, news?: News): void {
    const earlier = progress;
    isLive = standing.live;
    if (news?.type === 'event') onEvent(news);
    if (news?.type === 'view') onView(standing, news);
    if (standing.receipt && standing.receipt !== lastReceipt) onReceipt(standing.receipt);
    lastReceipt = standing.receipt;
    if (progress === earlier) return;
    // The view that came with a page may be a relay's, from before the sitting.
    if (standing.live && standing.view.seq <= progress.latest.seq) judgeSitNonces();
    options.onProgress(progress);
    if (news?.type === 'view' || progress.gaps.length > earlier.gaps.length) catchUp();
  }

  return {
    onChange,
    caughtUp: async () => catchingUp,
    stop() {
      isStopped = true;
      clearTimeout(retry);
    },
  };
}
