import { normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { type PlacedNode, rawGameOf } from '../../from-tree.ts';
import { oneLine, type RawGame } from '../../record.ts';
import { mainLine } from '../../tree/node.ts';
import { type FilePosition, type Found, type Games, lineCounter } from '../reader.ts';
import { SgfNode } from './nodes.ts';
import { type Decoder, Scanner } from './scanner.ts';
import { type Survey, survey } from './survey.ts';

const OPEN = '('.charCodeAt(0);
const GAME_START = /^\(\s*;/;
/** What is left of a broken game's variations must not pass for games of their own. */
const CERTAIN_GAME_START = /^\(\s*;\s*(?:GM|FF|SZ|CA|AP)\[/i;
/** A `CA` property, or else the end of the root node. */
const CHARSET = /(?:^|[^a-z])CA\s*\[\s*([\w.:-]+)\s*\]|[^\\]\]\s*(?:[;()]\s*)+(?:\w+\s*\[|$)/i;
/** A short look settles most games. The longer ones are for long roots and deep indentation. */
const LOOKS = [200, 2 ** 16];

const decoders = new Map<string, Decoder>();

function decoderFor(label: string): Decoder {
  const name = normalizeEncoding(label) ?? 'utf-8';
  // The bytes of these would not have been taken for SGF.
  const usable = /^utf-16|^replacement/.test(name) ? 'utf-8' : name;
  const decoder = decoders.get(usable) ?? new TextDecoder(usable, { ignoreBOM: true });
  decoders.set(usable, decoder);
  return decoder;
}

/** Some bytes as a character each, for finding ASCII in them whatever their encoding. */
function look(bytes: Uint8Array, offset: number, length: number): string {
  return decoderFor('latin1').decode(bytes.subarray(offset, offset + length));
}

function declaredEncoding(bytes: Uint8Array, start: number): string {
  for (const length of LOOKS) {
    const match = CHARSET.exec(look(bytes, start, length));
    if (match) return match[1] ?? 'utf-8';
  }
  return 'utf-8';
}

function nextGame(bytes: Uint8Array, from: number, pattern: RegExp): number {
  let start = bytes.indexOf(OPEN, from);
  while (start >= 0 && !pattern.test(look(bytes, start, pastSpace(bytes, start) + 200 - start))) {
    start = bytes.indexOf(OPEN, start + 1);
  }
  return start;
}

function pastSpace(bytes: Uint8Array, start: number): number {
  let offset = start + 1;
  while ((bytes[offset] ?? 33) <= 32) offset++;
  return offset;
}

/** The games of an SGF file. Each is decoded as it declares, unless an `encoding` is given. */
export function* sgfGames(bytes: Uint8Array, from: FilePosition, encoding?: string): Games {
  const lineAt = lineCounter(bytes, from);
  for (let start = nextGame(bytes, from.offset, GAME_START); start >= 0;) {
    const decoder = decoderFor(encoding ?? declaredEncoding(bytes, start));
    const surveyed = yield* survey(new Scanner(bytes, decoder), start);
    const { end, fault } = surveyed;
    yield gameAt(bytes, decoder, { offset: start, line: lineAt(start) }, surveyed);
    start =
      fault === 'cut-short' ? -1 : nextGame(bytes, end, fault ? CERTAIN_GAME_START : GAME_START);
  }
}

function gameAt(bytes: Uint8Array, decoder: Decoder, place: FilePosition, surveyed: Survey): Found {
  const { end, fault, variations, shortcuts } = surveyed;
  const scanner = new Scanner(bytes.subarray(0, end), decoder);
  const tree = new SgfNode({ scanner, shortcuts }, pastSpace(bytes, place.offset) + 1);
  const name = (property: string): string | undefined =>
    oneLine(tree.properties[property]?.[0] ?? '') || undefined;

  return {
    place,
    black: name('PB'),
    white: name('PW'),
    read(assumed): RawGame {
      const lineAt = lineCounter(bytes, place);
      function* nodes(): Generator<PlacedNode> {
        for (const node of mainLine(tree)) {
          yield { properties: node.properties, line: lineAt(node.offset) };
        }
      }
      const raw = { ...rawGameOf(nodes(), assumed), tree, variations };
      if (!fault) return raw;
      const text = fault === 'not-sgf' && new Scanner(bytes, decoder).ahead(end, 12);
      const line = lineAt(fault === 'cut-short' ? lastText(bytes, end) : end);
      return { ...raw, damage: { code: fault, line, ...(text && { text }) } };
    },
  };
}

function lastText(bytes: Uint8Array, end: number): number {
  return bytes.subarray(0, end + 1).findLastIndex((byte) => byte > 32);
}
