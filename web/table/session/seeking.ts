import { computed, effect, signal } from '@preact/signals';
import { seekOpponent } from '../../../client/pairing.ts';
import { newToken } from '../../../client/random.ts';
import type { PairingChoice } from '../../../core/pairing/choices.ts';
import type { Refusal } from '../../../core/refusal.ts';
import { tokenFor } from '../../lib/player-key.ts';
import { playSound } from '../../lib/sound.ts';
import { stored } from '../../lib/storage.ts';
import { onWake } from '../../lib/wake.ts';
import { savedTable } from './saved-table.ts';

/** Somebody who has looked elsewhere for longer would keep their opponent waiting. */
const HIDDEN_FOR_MS = 60_000;
/** A game against the computer that is opened again later than this is only that. */
const RESUME_WITHIN_MS = 30 * 60_000;
/** Lets someone in another tab hear the sound before the page goes. */
const SOUND_MS = 400;

interface Search {
  readonly choice: PairingChoice;
  readonly name: string;
  /** For the seat. It also says which tab is searching. */
  readonly token: string;
  readonly at: number;
  /** The game against the computer whose page goes on with the search. */
  readonly meanwhileAt?: string;
}

/** One for all tabs, so that starting a search in one ends it in another. */
const latest = stored<Search | null>('search', null);
const ownToken = signal<string | null>(null);

/** This page's search for an opponent, if it has one. */
export const search = computed(() =>
  latest.get()?.token === ownToken.value ? latest.get() : null,
);
export const searchTrouble = signal<Refusal | null>(null);

export function startSearch(wanted: Pick<Search, 'choice' | 'name' | 'meanwhileAt'>): void {
  const token = newToken();
  const { choice, name } = wanted;
  latest.set({ ...wanted, token, at: Date.now() });
  ownToken.value = token;
  searchTrouble.value = null;

  const ended = new AbortController();
  let hiddenAt = Date.now();
  const noteHidden = (): void => {
    hiddenAt = Date.now();
  };
  const seek = seekOpponent({
    origin: location.origin,
    token,
    choice,
    name,
    player: tokenFor('pairing'),
    isPresent: () => !document.hidden || Date.now() - hiddenAt < HIDDEN_FOR_MS,
    onTrouble(trouble) {
      searchTrouble.value = trouble;
    },
    onTable: (id) => goTo(id, token),
  });
  addEventListener('visibilitychange', noteHidden, { signal: ended.signal });
  addEventListener('pagehide', () => ownToken.value === token && leave(), { signal: ended.signal });
  onWake(seek.wake, ended.signal);
  const stop = effect(() => {
    if (search.value?.token === token) return;
    ended.abort();
    seek.close();
    stop();
  });
}

/** Goes on with the search that the home page handed to this table's page. */
export function resumeSearch(tableId: string): void {
  const handed = latest.get();
  const isOurs = handed?.meanwhileAt === tableId && Date.now() - handed.at < RESUME_WITHIN_MS;
  if (isOurs) startSearch(handed);
}

/** Opens a table whose page takes the search over. */
export function searchFrom(tableId: string): void {
  if (search.value) latest.set({ ...search.value, meanwhileAt: tableId });
  location.assign(`/t/${tableId}`);
}

export function stopSearch(): void {
  if (search.value) latest.set(null);
}

/** A page that the Back button revives must not be searching. */
function leave(): void {
  ownToken.value = null;
}

function goTo(tableId: string, token: string): void {
  savedTable(tableId).set({ tokens: [token], openedAt: Date.now() });
  latest.set(null);
  playSound('notice');
  setTimeout(() => location.assign(`/t/${tableId}`), document.hidden ? SOUND_MS : 0);
}
