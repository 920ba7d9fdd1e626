import { computed, effect, signal } from '@preact/signals';
import { writeFragment } from '../../../../core/games/gomoku/records/formats/link.ts';
import { STORAGE_PREFIX } from '../../../lib/storage.ts';
import { open, reopen } from './opening.ts';
import { startPractice } from './practice.ts';
import { type Cursor, cursor, goToCount, lineAsGame, step, study } from './session.ts';
import { storedStudies } from './store.ts';

/** Safari refuses more than a few changes of address a second. */
const ADDRESS_DELAY_MS = 350;
const CURSOR_KEY = `${STORAGE_PREFIX}study.cursor`;

/** The part of the address that holds the line that is shown, which makes it the link to share. */
export const fragment = computed(() => {
  const count = step.value.position.moves.length;
  const at = count < lineAsGame.value.moves.length ? `&at=${count}` : '';
  return writeFragment(lineAsGame.value) + at;
});

/** Whether the board shows what the address asks for, and the address may follow the board. */
export const hasArrived = signal(false);

/** Where this tab was in a study. Unlike the address it is always up to date. */
function cursorIn(id: string): Cursor | undefined {
  try {
    const kept = JSON.parse(sessionStorage.getItem(CURSOR_KEY) ?? '{}');
    return kept.id === id ? kept.cursor : undefined;
  } catch {
    // Without storage, a study opens at its last change.
  }
}

function keepCursor(): void {
  try {
    sessionStorage.setItem(
      CURSOR_KEY,
      JSON.stringify({ id: study.value.id, cursor: cursor.value }),
    );
  } catch {
    // See `cursorIn`.
  }
}

/** A reload returns to its study, a link opens as a new one, and a bare address gives the latest. */
async function openAddress(): Promise<void> {
  const own: string | undefined = history.state?.study;
  if (own && (await reopen(own, cursorIn(own)))) return;
  if (!location.hash) {
    const [latest] = await storedStudies().catch(() => []);
    if (latest) await reopen(latest.id, cursorIn(latest.id));
    return;
  }
  const fields = new URLSearchParams(location.hash.slice(1));
  if (!(await open([fields.get('sgf') ?? location.href]))) return;
  if (fields.has('at')) goToCount(Number(fields.get('at')));
  if (fields.has('try')) startPractice();
}

/** Opens what the address names, and then keeps the address in step, until `stop` fires. */
export function followAddress(stop: AbortSignal): void {
  let arrivals = 0;
  async function arrive(): Promise<void> {
    const own = ++arrivals;
    hasArrived.value = false;
    await openAddress();
    hasArrived.value = own === arrivals;
  }
  arrive();
  addEventListener('hashchange', arrive, { signal: stop });

  const dispose = effect(() => {
    const { id, source, changes } = study.value;
    // Until a study begins, an address that could not be opened stays as it is.
    if (!hasArrived.value || (source.contents.length === 0 && changes.length === 0)) return;
    keepCursor();
    const address = `#${fragment.value}`;
    const write = (): void => history.replaceState({ study: id }, '', address);
    if (history.state?.study !== id) return write();
    const timer = setTimeout(write, ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  });
  stop.addEventListener('abort', dispose);
}
