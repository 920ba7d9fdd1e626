import { batch, computed, signal } from '@preact/signals';
import { type Cursor, cursor, cursorAt, gameIndex, line, show, study } from './session.ts';
import { gameOf, isBlank, type Study, type StudyEdit, withChange } from './study.ts';

/** Each may hold a large file. The ones before them are still in the list of studies. */
const MAX_EARLIER = 4;

interface Left {
  readonly study: Study;
  readonly cursor: Cursor;
}

/** The studies that others have replaced on the board, and those that undoing has taken off it. */
const earlier = signal<readonly Left[]>([]);
const later = signal<readonly Left[]>([]);

export const canUndo = computed(() => study.value.done > 0 || earlier.value.length > 0);
export const canRedo = computed(
  () => study.value.done < study.value.changes.length || later.value.length > 0,
);

/** The last change, and what was being typed to make it. */
let typed: { readonly field: string; readonly study: Study } | undefined;

/**
 * Changes the game that is shown, and says whether that could be done. Changes to one `field` that
 * follow each other are undone together.
 */
export function change(edit: StudyEdit, field?: string): boolean {
  const game = gameIndex.value;
  const place = field && [game, edit.path, field].join(' ');
  const goesOn = Boolean(place) && typed?.field === place && typed?.study === study.value;
  const changed = withChange(study.value, { game, edit }, goesOn);
  if (!changed) return false;
  typed = place ? { field: place, study: changed } : undefined;

  const { path } = gameOf(changed, game);
  const keepsLine = edit.type !== 'add' && edit.type !== 'remove';
  const route = keepsLine ? [...path, ...line.value.path.slice(path.length)] : path;
  const isOnGame = edit.type === 'set' && path.length === 0;
  batch(() => {
    later.value = [];
    show(changed, { game, route, depth: isOnGame ? cursor.value.depth : path.length });
  });
  return true;
}

export function stopTyping(): void {
  typed = undefined;
}

export function undo(): void {
  const { changes, done } = study.value;
  const last = changes[done - 1];
  if (last) showAfter({ ...study.value, done: done - 1 }, last.game, last.edit, last.edit.path);
  else exchange(earlier, later);
}

export function redo(): void {
  const { changes, done } = study.value;
  const next = changes[done];
  const redone = { ...study.value, done: done + 1 };
  if (next) showAfter(redone, next.game, next.edit, gameOf(redone, next.game).path);
  else exchange(later, earlier);
}

/** Shows where a change was undone or redone, unless it was to a name or the rule. */
function showAfter(shown: Study, game: number, edit: StudyEdit, path: readonly number[]): void {
  const isOnGame =
    edit.type === 'set' && ['RU', 'PB', 'PW', 'RE', 'GN'].some((name) => name in edit.properties);
  show(shown, isOnGame && game === gameIndex.value ? cursor.value : cursorAt(game, path));
}

function exchange(from: typeof earlier, to: typeof later): void {
  const next = from.value.at(-1);
  if (!next) return;
  batch(() => {
    from.value = from.value.slice(0, -1);
    to.value = [...to.value, { study: study.value, cursor: cursor.value }];
    show(next.study, next.cursor);
  });
}

/** Lets undoing come back to the study that is shown, once `next` has replaced it. */
export function leaveFor(next: string): void {
  const { id } = study.value;
  const left = isBlank(study.value) ? [] : [{ study: study.value, cursor: cursor.value }];
  const others = [...earlier.value.filter((each) => each.study.id !== id), ...left];
  earlier.value = others.filter((each) => each.study.id !== next).slice(-MAX_EARLIER);
  later.value = [];
}
