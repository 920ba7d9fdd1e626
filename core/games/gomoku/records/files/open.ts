import {
  getBOMEncoding,
  legacyHookDecode,
  normalizeEncoding,
} from '@exodus/bytes/encoding-browser.js';
import { bdtGames, isBdt } from '../formats/bdt.ts';
import { CONTEST_START, contestGames } from '../formats/contest.ts';
import { gamesByLine, hasGamePerLine } from '../formats/game-per-line.ts';
import { moveListGames } from '../formats/move-list.ts';
import { hasOffsets, offsetGames } from '../formats/offsets.ts';
import { isPlayOk, playOkGames } from '../formats/playok.ts';
import { isPos, readPos } from '../formats/pos.ts';
import { isPsq, psqGames } from '../formats/psq.ts';
import { type FilePosition, found, type Games, START } from '../formats/reader.ts';
import { isRenLib } from '../formats/renlib/layout.ts';
import { renLibGames } from '../formats/renlib/read.ts';
import { sgfGames } from '../formats/sgf/read.ts';
import { MAX_LINE_LENGTH, MAX_RECORD_BYTES, type Problem } from '../problems.ts';
import { newRawGame } from '../record.ts';

/** A file whose format is known. */
export interface OpenedFile {
  /** What the offsets of its reader count up to. */
  readonly length: number;
  games(from: FilePosition): Games;
}

/** A format is known by how it begins, since a name or a comment may quote another. */
const HEAD_LENGTH = 2 ** 18;
const SGF_START = /\(\s*;\s*(?:(?:5A|[A-Za-z]+)\s*\[|[;()]|$)/;
const RENJU_NET = /<database[\s>]/i;
/** gzip, zip, 7-Zip, RAR and LZ4. */
const PACKED = /^(?:1f8b|504b0304|377abcaf|52617221|04224d18)/;

/**
 * Recognises a record by its content. Text is UTF-8 unless a byte-order mark, the `encoding` or the
 * file's own declaration says otherwise, in that order.
 */
export async function openRecords(
  source: string | Uint8Array,
  encoding?: string,
): Promise<OpenedFile> {
  if (source.length > MAX_RECORD_BYTES) return refused('too-large');
  if (typeof source === 'string') return openText(new TextEncoder().encode(source), 'utf-8');
  const { length } = source;
  if (isRenLib(source)) {
    return { length, games: () => renLibGames(source, (text) => legacyHookDecode(text, encoding)) };
  }
  if (isPos(source)) return { length, games: () => [found(START, readPos(source))] };
  const signature = Array.from(source.subarray(0, 4), (byte) => byte.toString(16).padStart(2, '0'));
  if (PACKED.test(signature.join(''))) return refused('packed');
  return openText(source, getBOMEncoding(source) ?? encoding);
}

export function refused(code: Problem['code']): OpenedFile {
  return { length: 0, games: () => [found(START, { ...newRawGame(), problem: { code } })] };
}

async function openText(bytes: Uint8Array, encoding: string | undefined): Promise<OpenedFile> {
  const start = legacyHookDecode(bytes.subarray(0, HEAD_LENGTH), encoding);
  if (isBinary(start) && start.trimStart().search(SGF_START) !== 0) return refused('binary');
  if (/^\s*\{\s*"/.test(start) && /"game"\s*:/.test(start)) {
    const text = legacyHookDecode(bytes, encoding);
    const { matchRecordGames } = await import('../formats/match-records.ts');
    return { length: text.length, games: (from) => matchRecordGames(text, from) };
  }
  const isPlainSgf = SGF_START.test(start);
  const plain = isPlainSgf ? start : start.normalize('NFKC');
  const sgfAt = plain.search(SGF_START);
  const head = sgfAt < 0 ? plain : plain.slice(0, sgfAt);

  if (beginsAt(head, head.search(RENJU_NET))) {
    const declared = normalizeEncoding(/<\?xml[^>]*encoding=["']([\w-]+)/i.exec(head)?.[1] ?? '');
    const text = legacyHookDecode(bytes, encoding ?? declared?.replace(/^utf-16.*/, 'utf-8'));
    const { renjuNetGames } = await import('../formats/renju-net.ts');
    return { length: text.length, games: renjuNetGames(text) };
  }
  if (beginsAt(plain, sgfAt)) {
    if (isPlainSgf && !encoding?.startsWith('utf-16')) return openSgf(bytes, encoding);
    const text = legacyHookDecode(bytes, encoding);
    return openSgf(new TextEncoder().encode(isPlainSgf ? text : text.normalize('NFKC')), 'utf-8');
  }
  if (/^\s*<\?xml/i.test(head)) return refused('other-xml');

  const text = legacyHookDecode(bytes, encoding);
  if (beginsAt(head, head.search(CONTEST_START))) {
    const normal = text.normalize('NFKC');
    return { length: normal.length, games: (from) => contestGames(normal, from) };
  }
  return hasLongLine(text)
    ? refused('long-line')
    : { length: text.length, games: readerOf(text, head) };
}

function openSgf(bytes: Uint8Array, encoding: string | undefined): OpenedFile {
  return { length: bytes.length, games: (from) => sgfGames(bytes, from, encoding) };
}

/** The formats that go line by line. */
function readerOf(text: string, head: string): OpenedFile['games'] {
  if (isPsq(head)) return (from) => psqGames(text, from);
  if (isPlayOk(head)) return (from) => playOkGames(text, from);
  if (isBdt(head)) return (from) => bdtGames(text, from);
  if (hasOffsets(head)) return (from) => offsetGames(text, from);
  return hasGamePerLine(head) ? gamesByLine(text) : moveListGames(text);
}

/** Whether a format that shows at `index` is the file's own, and not quoted in a name or a tag. */
function beginsAt(head: string, index: number): boolean {
  const before = head.slice(0, index);
  return index >= 0 && !isPsq(before) && !/^\[\w+ "/m.test(before);
}

/** Text may have a stray control character, or NULs as padding at its end. */
function isBinary(start: string): boolean {
  const sample = start.slice(0, 1000).replace(/([^\0])\0+$/, '$1');
  // biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is looked for
  const controls = sample.match(/[\0-\b\x0e-\x19\x1c-\x1f]/g)?.length ?? 0;
  return controls > 1 + sample.length / 30;
}

function hasLongLine(text: string): boolean {
  for (let start = 0; start + MAX_LINE_LENGTH < text.length;) {
    const window = text.slice(start, start + MAX_LINE_LENGTH + 1);
    const next = Math.max(window.lastIndexOf('\n'), window.lastIndexOf('\r')) + 1;
    if (next === 0) return true;
    start += next;
  }
  return false;
}

/** All of a file's games. There is always one: a file without any gives one with a problem. */
export function* allGames(file: OpenedFile): Games {
  let any = false;
  for (const item of file.games(START)) {
    any ||= typeof item !== 'number';
    yield item;
  }
  if (!any) yield* refused('no-game').games(START);
}
