import { effect, signal, untracked } from '@preact/signals';
import { newNonce } from '../../../../client/random.ts';
import { PASS } from '../../../../core/games/gomoku/points.ts';
import { gameIndex, lineAsGame, notes, path, study } from './session.ts';
import { deleteOldUnchanged, type StoredStudy, storedStudy, storeStudy } from './store.ts';
import { isBlank, type Study } from './study.ts';

export const saveState = signal<'saved' | 'saving' | 'failed'>('saved');

/** By study, how this tab last found it in the store or left it there. */
const stored = new Map<string, { readonly study: Study; readonly revision: number }>();
/** The studies that wait to be saved, each in its latest state. */
const waiting = new Map<string, { readonly study: Study; readonly shown: Shown }>();

type Shown = Pick<StoredStudy, 'title' | 'game' | 'path'>;

export function noteStored(loaded: Study, revision: number): void {
  stored.set(loaded.id, { study: loaded, revision });
}

function titleOf({ name, source }: Study): string {
  const { title, black, white } = notes.value;
  if (name && source.catalogue.count > 1) return name;
  const moves = lineAsGame.value.moves.filter((move) => move !== PASS);
  const players = black || white ? `${black || '?'} – ${white || '?'}` : '';
  return title || players || name || moves.slice(0, 8).join(' ');
}

async function write(unsaved: Study, shown: Shown): Promise<void> {
  const { name, source, changes, done } = unsaved;
  const found = await storedStudy(unsaved.id);
  // Where another tab has changed the study meanwhile, both versions are kept.
  const isForked = found && found.revision !== stored.get(unsaved.id)?.revision;
  const id = isForked ? newNonce() : unsaved.id;
  const revision = (found?.revision ?? 0) + 1;
  const isNew = !found || isForked;
  const { encoding, contents } = source;
  await storeStudy(
    { id, name, encoding, changes, done, ...shown, savedAtMs: Date.now(), revision },
    isNew ? contents : undefined,
  );
  noteStored({ ...unsaved, id }, revision);
  if (isForked) rename(unsaved.id, id);
  if (isNew) await deleteOldUnchanged();
}

function rename(from: string, id: string): void {
  const next = waiting.get(from);
  waiting.delete(from);
  if (next) waiting.set(id, { ...next, study: { ...next.study, id } });
  if (study.peek().id === from) study.value = { ...study.peek(), id };
}

async function writeAll(): Promise<void> {
  saveState.value = 'saving';
  try {
    // A map's iterator also visits what is added meanwhile.
    for (const [id, next] of waiting) {
      waiting.delete(id);
      await write(next.study, next.shown).catch((error) => {
        // It waits again, so that another study's success cannot pass for its own.
        waiting.set(id, waiting.get(id) ?? next);
        throw error;
      });
    }
    saveState.value = 'saved';
  } catch {
    saveState.value = 'failed';
  }
}

function isStored({ id, changes, done, source }: Study): boolean {
  const last = stored.get(id)?.study;
  return last?.changes === changes && last.done === done && last.source === source;
}

/** Saves every change at once, until `stop` fires. */
export function keepSaving(stop: AbortSignal): void {
  const dispose = effect(() => {
    const current = study.value;
    untracked(() => {
      if (isBlank(current) || (isStored(current) && saveState.value === 'saved')) return;
      const shown = { title: titleOf(current), game: gameIndex.value, path: path.value };
      waiting.set(current.id, { study: current, shown });
      if (saveState.value !== 'saving') writeAll();
    });
  });
  stop.addEventListener('abort', dispose);
  addEventListener(
    'beforeunload',
    (event) =>
      saveState.value !== 'saved' && study.value.changes.length > 0 && event.preventDefault(),
    { signal: stop },
  );
}
