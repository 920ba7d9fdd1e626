import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { readMoveList } from '../formats/move-list.ts';
import { isPsq, readPsq } from '../formats/psq.ts';
import { judge } from '../judge.ts';
import { MAX_RECORD_BYTES, type Problem } from '../problems.ts';
import { type Assumptions, type Draft, type GameRecord, newDraft } from '../record.ts';

const SGF_START = /\(\s*;\s*(?:[A-Za-z]+\s*\[|[;()]|$)/;

/**
 * The games in a move list, a link, a PSQ file or an SGF file, whichever `source` is. There is
 * always at least one: a source without any gives an empty game with a `problem`.
 */
export async function* readRecords(
  source: string | Uint8Array,
  assumed: Assumptions = {},
): AsyncGenerator<GameRecord> {
  if (source.length > MAX_RECORD_BYTES) {
    yield unreadable('too-large', assumed);
    return;
  }
  const text = typeof source === 'string' ? source : legacyHookDecode(source);
  let found = false;
  for (const draft of await draftsIn(text, assumed)) {
    found = true;
    yield judge(draft, assumed);
  }
  if (!found) yield unreadable('no-game', assumed);
}

function unreadable(code: Problem['code'], assumed: Assumptions): GameRecord {
  return judge({ ...newDraft(), problem: { code } }, assumed);
}

async function draftsIn(text: string, assumed: Assumptions): Promise<Iterable<Draft>> {
  // A format is known by how it begins, since a name or a comment may quote another.
  const sgf = SGF_START.test(text) ? text : text.normalize('NFKC');
  const sgfAt = sgf.search(SGF_START);
  const head = sgfAt < 0 ? sgf : sgf.slice(0, sgfAt);
  if (isPsq(head)) return readPsq(text);
  if (sgfAt < 0 || /^\[\w+ "/m.test(head)) return readMoveList(text);
  const { readSgf } = await import('../formats/sgf/read.ts');
  return readSgf(sgf, assumed);
}
