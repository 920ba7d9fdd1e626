import { EVENTS_PER_PAGE } from '../limits.ts';
import type { EventList } from '../table/events.ts';
import type { Store } from './ports.ts';

/** The first page of the events after one number and up to another, exactly as they were sent. */
export function listEvents(store: Store, after: number, upTo: number): EventList {
  const last = Math.min(upTo, after + EVENTS_PER_PAGE);
  const stored = last > after ? store.eventsFrom(after + 1, last - after) : [];
  const events = stored.filter(({ seq }) => seq > after && seq <= last);
  return { events, ...(last < upTo && { next: last }) };
}
