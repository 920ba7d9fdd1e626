import type { Writable } from '../../record.ts';
import { treeOf } from '../../to-tree.ts';
import type { GameNode, Properties } from '../../tree/node.ts';

const PIECE_LENGTH = 2 ** 16;

export function writeSgf(game: Writable): string {
  return [...sgfPieces(treeOf(game))].join('');
}

/** A whole tree as SGF, in pieces because a library's would be too long for one string. */
export function* sgfPieces({ properties, children }: GameNode): Generator<string> {
  // Readers look for `CA` before any text that it applies to.
  const { CA: _, ...own } = properties;
  const root = { properties: { FF: ['4'], GM: ['4'], CA: ['UTF-8'], ...own }, children };
  /** What is still to be written, last first. */
  const stack: (GameNode | string)[] = [')\n', root];
  let piece = '(';
  for (let next = stack.pop(); next; next = stack.pop()) {
    if (typeof next === 'string') {
      piece += next;
      continue;
    }
    piece += nodeText(next.properties);
    const later = next.children;
    if (later.length > 1) for (const child of later.toReversed()) stack.push(')', child, '\n(');
    else stack.push(...later);
    if (next === root && later.length <= 1) piece += '\n';
    if (piece.length >= PIECE_LENGTH) {
      yield piece;
      piece = '';
    }
  }
  yield piece;
}

function nodeText(properties: Properties): string {
  let text = ';';
  for (const [name, values] of Object.entries(properties)) {
    text += name;
    for (const value of values) text += `[${escaped(value)}]`;
  }
  return text;
}

/** A character that was lost in decoding becomes `?`, so that no reader joins it to an escape. */
function escaped(value: string): string {
  return value.replace(/[\\\]\uFFFD]/g, (found) => (found === '\uFFFD' ? '?' : `\\${found}`));
}
