import { applyEdit, type Edit } from '../../../../core/games/gomoku/records/tree/edit.ts';
import type { Path } from '../../../../core/games/gomoku/records/tree/node.ts';
import { holdsPoints, resized } from '../../../../core/games/gomoku/records/tree/resize.ts';
import { type Source, type SourceGame, sourceGame } from './source.ts';

export type StudyEdit =
  Edit | { readonly type: 'resize'; readonly path: Path; readonly size: number };

/**
 * Changes are stored in browsers. They name games and variations by their order in the file, which
 * every later reader must therefore keep.
 */
export interface Change {
  readonly game: number;
  readonly edit: StudyEdit;
}

/** Some files, and all that has been done to their games. */
export interface Study {
  readonly id: string;
  /** That of the first file, if it came from files. */
  readonly name: string;
  readonly source: Source;
  readonly changes: readonly Change[];
  /** How many of the changes are in effect. The rest have been undone. */
  readonly done: number;
}

/** Whether nothing has been opened or played, so that there is nothing to keep. */
export function isBlank({ source, changes }: Study): boolean {
  return source.contents.length === 0 && changes.length === 0;
}

export interface Game extends SourceGame {
  /** Where its latest change is to be seen. */
  readonly path: Path;
}

/** A change is only ever made to one state of a game, so what it gave can be remembered. */
const results = new WeakMap<Change, Game>();
const lastRead = new WeakMap<Source, { readonly index: number; readonly game: Game }>();

/** A game of the study, as the changes in effect leave it. */
export function gameOf({ source, changes, done }: Study, index: number): Game {
  const own = changes.slice(0, done).filter(({ game }) => game === index);
  const known = own.findLastIndex((change) => results.has(change));
  let game = results.get(own[known] as Change) ?? unchanged(source, index);
  for (const [count, change] of own.entries()) {
    if (count <= known) continue;
    game = apply(source, game, change, own, count) ?? game;
    results.set(change, game);
  }
  return game;
}

function unchanged(source: Source, index: number): Game {
  const last = lastRead.get(source);
  const game = last?.index === index ? last.game : { ...sourceGame(source, index), path: [] };
  lastRead.set(source, { index, game });
  return game;
}

/** Null for a size that the game does not fit. It has had the first `count` of `changes`. */
function apply(
  source: Source,
  game: Game,
  { game: index, edit }: Change,
  changes: readonly Change[],
  count: number,
): Game | null {
  if (edit.type !== 'resize') return { ...game, ...applyEdit(game.root, edit) };
  const from = Number(game.root.properties.SZ?.[0]);
  const earlier = changes.slice(0, count).map((change) => change.edit);
  // A record without a size may have moves that were off the board until now.
  if (!game.statesSize && earlier.every(leavesPointsAlone)) {
    const reread = sourceGame(source, index, edit.size);
    const root = earlier.reduce(
      (tree, each) => (each.type === 'set' ? applyEdit(tree, each).root : tree),
      reread.root,
    );
    const fits = edit.size > from || reread.record.problem?.code !== 'off-board';
    if (fits) return { ...reread, root, path: edit.path };
  }
  const root = resized(game.root, from, edit.size);
  return root && { ...game, root, path: edit.path };
}

function leavesPointsAlone(edit: StudyEdit): boolean {
  if (edit.type === 'set') return !Object.keys(edit.properties).some(holdsPoints);
  return edit.type === 'resize';
}

/** The study with one more change, or with this in place of its last. Null if it cannot be made. */
export function withChange(study: Study, change: Change, replacesLast = false): Study | null {
  const kept = study.changes.slice(0, study.done - Number(replacesLast));
  const before = gameOf({ ...study, done: kept.length }, change.game);
  const own = kept.filter(({ game }) => game === change.game);
  const after = apply(study.source, before, change, own, own.length);
  if (!after) return null;
  results.set(change, after);
  return { ...study, changes: [...kept, change], done: kept.length + 1 };
}

/** The same changes on the files as they have been read anew. */
export function withSource(study: Study, source: Source): Study {
  return { ...study, source, changes: study.changes.map((change) => ({ ...change })) };
}
