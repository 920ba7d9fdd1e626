import { rawGameOf } from '../../from-tree.ts';
import type { Problem } from '../../problems.ts';
import { MAX_MOVES } from '../../record.ts';
import { mainLine } from '../../tree/node.ts';
import { type Games, PROGRESS_STEP, START } from '../reader.ts';
import { Shortcuts } from '../shortcuts.ts';
import {
  cellOf,
  ENDS_LINE,
  flagsOf,
  HAS_SIBLING,
  HEADER_BYTES,
  NO_POINT,
  pastNode,
} from './layout.ts';
import { rootOf } from './nodes.ts';

/** A library is one game with all its variations. */
export function* renLibGames(bytes: Uint8Array, decode: (text: Uint8Array) => string): Games {
  const { end, variations, shortcuts, damage } = yield* survey(bytes);
  const tree = rootOf({ bytes: bytes.subarray(0, end), shortcuts, decode });
  yield {
    place: START,
    read: (assumed) => ({ ...rawGameOf(mainLine(tree), assumed), tree, variations, damage }),
  };
}

interface Survey {
  /** The end of the tree, or the start of its fault. */
  readonly end: number;
  readonly variations: number;
  readonly shortcuts: Shortcuts;
  readonly damage?: Problem;
}

/** Checks a library in one pass, and keeps none of its nodes. Yields progress. */
function* survey(bytes: Uint8Array): Generator<number, Survey> {
  const shortcuts = new Shortcuts();
  /** For each open variation, its depth and how many earlier siblings it has. */
  const forks: number[] = [];
  let [node, depth, siblings, variations, reported] = [HEADER_BYTES, 0, 0, 0, 0];
  const ended = (code?: Problem['code']): Survey => ({
    end: node,
    variations,
    shortcuts,
    ...(code && { damage: { code, byte: Math.min(node + 1, bytes.length) } }),
  });

  while (node < bytes.length) {
    const point = bytes[node] ?? NO_POINT;
    const flags = flagsOf(bytes, node);
    const next = pastNode(bytes, node);
    if (next > bytes.length) return ended('cut-short');
    if (point !== NO_POINT && cellOf(point) === null) return ended('damaged');
    if (depth > MAX_MOVES || siblings > MAX_MOVES) return ended('damaged');
    if (flags & HAS_SIBLING) {
      shortcuts.open(node);
      forks.push(depth, siblings);
    }
    node = next;
    depth++;
    siblings = 0;
    if (flags & ENDS_LINE) {
      // A single byte after the last node is a line break that some tool has added.
      if (forks.length === 0) return ended(node + 1 < bytes.length ? 'damaged' : undefined);
      shortcuts.close(node);
      siblings = (forks.pop() ?? 0) + 1;
      depth = forks.pop() ?? 0;
      variations++;
    }
    if (node - reported > PROGRESS_STEP) {
      reported = node;
      yield node;
    }
  }
  // RenLib saves a single line with the flags that it had in its tree, and so without an end.
  return ended(variations > 0 || bytes.length < HEADER_BYTES ? 'cut-short' : undefined);
}
