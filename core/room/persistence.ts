import { gameOf } from '../games/catalog.ts';
import type { Draft, TableState } from '../table/draft.ts';
import { evolveThrough } from '../table/evolve.ts';
import { summaryOf } from '../table/summary.ts';
import type { Store } from './ports.ts';

/** The most events that waking has to replay. */
const SNAPSHOT_EVERY = 100;

export function loadTable(store: Store): TableState | null {
  const stored = store.load();
  if (!stored) return null;
  const { opening, events, secrets } = stored;
  const view = evolveThrough(gameOf(opening.game).rules, opening, events);
  if (!view) throw new Error('The stored events have a gap');
  return { view, secrets };
}

export function storeNewTable(store: Store, { view, secrets }: TableState): void {
  store.save({ entry: { seq: view.seq, events: '[]', snapshot: view }, secrets });
}

/** Stores what a decision changed. Returns its events as a frame, or null if it made none. */
export function storeDecision(store: Store, before: TableState, after: Draft): string | null {
  const { view, secrets, said } = after;
  const events = after.events.length > 0 ? JSON.stringify(after.events) : null;
  const hasNewStatus = view.status !== before.view.status;
  // A match's first snapshot is what its record and its takebacks start from.
  const wantsSnapshot =
    hasNewStatus ||
    Math.floor(view.seq / SNAPSHOT_EVERY) > Math.floor(before.view.seq / SNAPSHOT_EVERY);
  const match = hasNewStatus && view.status === 'finished' && summaryOf(view);
  if (events !== null || secrets !== before.secrets || said) {
    store.save({
      ...(events !== null && {
        entry: { seq: view.seq, events, ...(wantsSnapshot && { snapshot: view }) },
      }),
      ...(secrets !== before.secrets && { secrets }),
      ...(match && { match }),
      said,
    });
  }
  return events;
}
