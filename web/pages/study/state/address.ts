import { computed, effect, signal } from '@preact/signals';
import { writeFragment } from '../../../../core/games/gomoku/records/formats/link.ts';
import { STORAGE_PREFIX } from '../../../lib/storage-keys.ts';
import { open, reopen } from './opening.ts';
import { startPractice } from './practice.ts';
import { saveState } from './saving.ts';
import { type Cursor, cursor, goToCount, lineAsGame, step, study } from './session.ts';
import { storedStudies } from './store.ts';
import { isBlank } from './study.ts';

/** Safari refuses more than a few changes of address a second. */
const ADDRESS_DELAY_MS = 350;
const MAX_HASHES = 50;
const BOOKMARK_KEY = `${STORAGE_PREFIX}study.place`;

/** The part of the address that holds the line that is shown, which makes it the link to share. */
export const fragment = computed(() => {
  const count = step.value.position.moves.length;
  const at = count < lineAsGame.value.moves.length ? `&at=${count}` : '';
  return writeFragment(lineAsGame.value) + at;
});

/** Whether the board shows what the address asks for, and the address may follow the board. */
export const hasArrived = signal(false);

/** Where this tab was. Unlike the address it is always up to date. */
interface Bookmark {
  readonly id: string;
  readonly cursor: Cursor;
  /** The study's latest addresses. */
  readonly hashes: readonly string[];
}

function keptBookmark(): Bookmark | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(BOOKMARK_KEY) ?? 'null') ?? undefined;
  } catch {
    // Without storage, a study opens at its last change.
  }
}

function keepBookmark(id: string, hash: string): void {
  const kept = keptBookmark();
  const earlier = kept?.id === id ? kept.hashes.filter((each) => each !== hash) : [];
  const bookmark: Bookmark = {
    id,
    cursor: cursor.value,
    hashes: [...earlier, hash].slice(-MAX_HASHES),
  };
  try {
    sessionStorage.setItem(BOOKMARK_KEY, JSON.stringify(bookmark));
  } catch {
    // See `keptBookmark`.
  }
}

function cursorIn(id: string): Cursor | undefined {
  const kept = keptBookmark();
  return kept?.id === id ? kept.cursor : undefined;
}

/** Chrome drops `history.state` if the address changes while a reload is on its way. */
function reloadedStudy(): string | undefined {
  const [load] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  const kept = keptBookmark();
  const isReloaded = load?.type === 'reload' && load.name === location.href;
  return isReloaded && kept?.hashes.includes(location.hash) ? kept.id : undefined;
}

/** A reload returns to its study, a link opens as a new one, and a bare address gives the latest. */
async function openAddress(): Promise<void> {
  const own: string | undefined = history.state?.study ?? reloadedStudy();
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
    // An earlier address may finish after a later one.
    if (own === arrivals) hasArrived.value = true;
  }
  arrive();
  addEventListener('hashchange', arrive, { signal: stop });

  const dispose = effect(() => {
    const { id } = study.value;
    // Until a study begins, an address that could not be opened stays as it is.
    if (!hasArrived.value || isBlank(study.value)) return;
    const address = `#${fragment.value}`;
    keepBookmark(id, address);
    // A link may hold more than the line, so it stays until its study is stored.
    if (history.state?.study !== id && saveState.value === 'saving') return;
    const write = (): void => history.replaceState({ study: id }, '', address);
    if (history.state?.study !== id) return write();
    const timer = setTimeout(write, ADDRESS_DELAY_MS);
    return () => clearTimeout(timer);
  });
  stop.addEventListener('abort', dispose);
}
