import { computed, effect, type ReadonlySignal, type Signal, untracked } from '@preact/signals';
import { isRefused } from '../../../core/refusal.ts';
import { type Stored, stored } from '../../lib/storage.ts';
import { accepted } from '../../ui/notice.tsx';
import { matchNumber } from '../session/commands.ts';
import { watchLink } from '../session/links.ts';
import type { LiveTable } from '../session/live-table.ts';

export function commentatorLink(table: LiveTable, key: string): string {
  return `${watchLink(table)}#commentator=${key}`;
}

/** Keeps the table told of `own`, if this device has the commentator's link. Returns whether it has. */
export function commentate(
  table: LiveTable,
  own: Signal<unknown>,
  mayDraw: ReadonlySignal<boolean>,
): ReadonlySignal<boolean> {
  const key = stored<string | null>(`commentator.${table.standing.value.view.id}`, null);
  takeKey(key);
  addEventListener('hashchange', () => takeKey(key));
  const isCommentator = computed(() => key.get() !== null);
  const isOnAir = computed(() => isCommentator.value && mayDraw.value && table.standing.value.live);
  // A new match clears the table's diagram, so it has to be sent again.
  const match = computed(() => matchNumber(table));
  let sent: { readonly diagram: unknown; readonly match: number } | undefined;
  let isSending = false;

  /** One diagram is on its way at a time, and then the latest. */
  async function send(): Promise<void> {
    const wanted = { diagram: own.value, match: match.value };
    const isNew =
      wanted.diagram !== sent?.diagram || (wanted.diagram && wanted.match !== sent?.match);
    if (isSending || !isOnAir.value || !isNew) return;
    isSending = true;
    const diagram = wanted.diagram as Record<string, unknown> | null;
    const answer = await table.connection.send({ type: 'show', key: key.get() ?? '', diagram });
    isSending = false;
    const code = isRefused(answer) && answer.error.code;
    if (code === 'connection-lost' || code === 'offline') return;
    if (code === 'not-commentator') key.set(null);
    accepted(answer);
    sent = wanted;
    await send();
  }

  effect(() => {
    if (!isOnAir.value) return;
    // After a reload they go on from what their followers are looking at.
    if (!sent) own.value ??= table.standing.peek().audience.diagram;
    sent ??= { diagram: table.standing.peek().audience.diagram, match: match.peek() };
    void [own.value, match.value];
    untracked(send);
  });
  return isCommentator;
}

/** Left in the address bar, the key would be shared along with the table, or be seen on a stream. */
function takeKey(key: Stored<string | null>): void {
  const given = /^#commentator=(\w+)/.exec(location.hash)?.[1];
  if (!given) return;
  key.set(given);
  history.replaceState(null, '', location.pathname + location.search);
}
