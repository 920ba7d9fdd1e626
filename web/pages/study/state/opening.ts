import { batch, signal } from '@preact/signals';
import type { Position } from '../../../../core/games/gomoku/position.ts';
import { writeMoveList } from '../../../../core/games/gomoku/records/formats/move-list.ts';
import { MAX_RECORD_BYTES, type Problem } from '../../../../core/games/gomoku/records/problems.ts';
import { leaveFor } from './history.ts';
import { type Run, runJob } from './job.ts';
import { noteStored } from './saving.ts';
import { type Cursor, cursorAt, newStudy, show, showGame, study } from './session.ts';
import { type Content, readSource, type Source, sourceGame } from './source.ts';
import { storedContents, storedStudy } from './store.ts';
import { withSource } from './study.ts';

/** Why the last thing offered gave no game. The board then keeps what it had. */
export const refusal = signal<Problem | 'failed' | null>(null);

function read(
  contents: readonly Content[],
  encoding: string | undefined,
  run: Run,
): Promise<Source> {
  return readSource(contents, encoding, (progress, part) =>
    run(progress, (share) => (part + share) / contents.length),
  );
}

/** Runs a reading job, whose failure is shown and leaves the board as it is. */
async function reading<Result>(work: (run: Run) => Promise<Result>): Promise<Result | undefined> {
  refusal.value = null;
  try {
    return await runJob('reading', work);
  } catch {
    refusal.value = 'failed';
  }
}

/** Opens text or files as a new study, and says whether there was a game in them. */
export async function open(offered: readonly (string | File)[]): Promise<boolean> {
  const files = offered.filter((each) => typeof each !== 'string');
  if (files.reduce((sum, { size }) => sum + size, 0) > MAX_RECORD_BYTES) {
    refusal.value = { code: 'too-large' };
    return false;
  }
  const source = await reading(async (run) => {
    // A file cannot be read again once it has been saved over.
    const contents = offered.map((each) =>
      typeof each === 'string' ? each : new Response(each.stream()).blob(),
    );
    return read(await Promise.all(contents), undefined, run);
  });
  if (!source) return false;

  const { root, record, loss } = sourceGame(source, 0);
  const isEmpty = root.children.length === 0 && record.moves.length === 0;
  if (loss && isEmpty && source.catalogue.count === 1) {
    refusal.value = loss;
    return false;
  }
  const opened = newStudy(source, files[0]?.name);
  batch(() => {
    leaveFor(opened.id);
    showGame(opened, 0);
  });
  return true;
}

export function openBlank({ size, rule }: Position): Promise<boolean> {
  return open([writeMoveList({ size, rule, moves: [], given: 0 })]);
}

/** Opens a study of this browser's where it was left, or at `at`. Says whether it is stored. */
export async function reopen(id: string, at?: Cursor): Promise<boolean> {
  const found = await storedStudy(id).catch(() => undefined);
  if (!found) return false;
  const source = await reading(async (run) =>
    read((await storedContents(id)) ?? [], found.encoding, run),
  );
  if (!source) return true;
  const { name, changes, done, game, path, revision } = found;
  const loaded = { id, name, source, changes, done };
  noteStored(loaded, revision);
  batch(() => {
    leaveFor(id);
    show(loaded, at ?? cursorAt(game, path));
  });
  return true;
}

/** Reads the study's files again in another encoding. Its changes stay. */
export async function decodeAs(encoding: string | undefined): Promise<void> {
  const { contents } = study.value.source;
  const source = await reading((run) => read(contents, encoding, run));
  if (source && study.value.source.contents === contents)
    study.value = withSource(study.value, source);
}
