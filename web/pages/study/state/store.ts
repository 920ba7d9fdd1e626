import { createStore, delMany, get, getMany, keys, setMany } from 'idb-keyval';
import type { Path } from '../../../../core/games/gomoku/records/tree/node.ts';
import type { Content } from './source.ts';
import type { Change } from './study.ts';

/** A study as this browser keeps it. Its files are beside it, so that they are written once. */
export interface StoredStudy {
  readonly id: string;
  readonly name: string;
  /** What the list of studies calls it. */
  readonly title: string;
  readonly encoding: string | undefined;
  readonly changes: readonly Change[];
  readonly done: number;
  /** The game and the move that were shown. */
  readonly game: number;
  readonly path: Path;
  readonly savedAtMs: number;
  /** Counts the saves, so that a tab can tell that another has saved since. */
  readonly revision: number;
}

/** Studies without changes can be opened again from where they came, so only the latest are kept. */
const MAX_UNCHANGED = 5;
const STUDY = 'study:';
const CONTENTS = 'contents:';

const store = createStore('tableside.studies', 'studies');

export function storedStudy(id: string): Promise<StoredStudy | undefined> {
  return get(STUDY + id, store);
}

export function storedContents(id: string): Promise<Content[] | undefined> {
  return get(CONTENTS + id, store);
}

/** The latest first. */
export async function storedStudies(): Promise<StoredStudy[]> {
  const names = (await keys<string>(store)).filter((key) => key.startsWith(STUDY));
  const studies = await getMany<StoredStudy | undefined>(names, store);
  return studies.flatMap((study) => study ?? []).sort((a, b) => b.savedAtMs - a.savedAtMs);
}

/** `contents` are needed only for a study that is not stored yet. */
export async function storeStudy(study: StoredStudy, contents?: readonly Content[]): Promise<void> {
  const entries: [string, unknown][] = [[STUDY + study.id, study]];
  if (contents) entries.push([CONTENTS + study.id, contents]);
  await setMany(entries, store);
}

export function deleteStudy(id: string): Promise<void> {
  return delMany([STUDY + id, CONTENTS + id], store);
}

export async function deleteOldUnchanged(): Promise<void> {
  const unchanged = (await storedStudies()).filter(({ changes }) => changes.length === 0);
  for (const { id } of unchanged.slice(MAX_UNCHANGED)) await deleteStudy(id);
}
