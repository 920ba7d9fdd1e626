import { USUAL_SIZE } from '../../../grid.ts';
import { PASS } from '../../../points.ts';
import { colourAt } from '../../../position.ts';
import { changed, type GameNode, type Properties } from '../../tree/node.ts';
import { MOVE_PROPERTY, moveProperties, vertexAt } from '../../tree/vertex.ts';
import type { Shortcuts } from '../shortcuts.ts';
import {
  cellOf,
  commentStart,
  ENDS_LINE,
  flagsOf,
  HAS_COMMENT,
  HAS_SIBLING,
  HEADER_BYTES,
  hasLabel,
  labelStart,
  MARKED,
  NO_MOVE,
  NO_POINT,
  pastNode,
} from './layout.ts';

interface Library {
  /** They have been surveyed, and end where the tree or its sound part does. */
  readonly bytes: Uint8Array;
  readonly shortcuts: Shortcuts;
  decode(text: Uint8Array): string;
}

/** The node at `first` and its later siblings. */
function siblingsFrom({ bytes, shortcuts }: Library, first: number): number[] {
  const siblings: number[] = [];
  for (let node = first; node < bytes.length;) {
    siblings.push(node);
    if (!(flagsOf(bytes, node) & HAS_SIBLING)) break;
    let open = 0;
    do {
      const flags = flagsOf(bytes, node);
      const end = flags & HAS_SIBLING ? shortcuts.endOf(node) : undefined;
      if (!end) open += Number((flags & HAS_SIBLING) > 0) - Number((flags & ENDS_LINE) > 0);
      node = end ?? pastNode(bytes, node);
    } while (open > 0 && node < bytes.length);
  }
  return siblings;
}

function textAt({ bytes, decode }: Library, start: number): string {
  // A backspace parts a comment's title from the rest.
  const text = decode(bytes.subarray(start, bytes.indexOf(0, start)));
  return text.replaceAll('\b', '\n').replace(/\r\n?/g, '\n').trim();
}

/** A label belongs to the position before its node, where it marks a move to consider. */
function labelsOf(library: Library, nodes: readonly number[]): string[] {
  const { bytes } = library;
  return nodes.flatMap((node) => {
    const cell = hasLabel(bytes, node) ? cellOf(bytes[node] ?? NO_POINT) : null;
    const label = cell !== null && textAt(library, labelStart(bytes, node));
    return label ? `${vertexAt(cell)}:${label}` : [];
  });
}

function nodesAt(library: Library, nodes: readonly number[], ply: number): GameNode[] {
  const { bytes } = library;
  const onlyHoldsLabel = (node: number): boolean =>
    (flagsOf(bytes, node) & (NO_MOVE | ENDS_LINE | HAS_COMMENT)) === (NO_MOVE | ENDS_LINE);
  return nodes.flatMap((node) => (onlyHoldsLabel(node) ? [] : new LibraryNode(library, node, ply)));
}

export function rootOf(library: Library): GameNode {
  const first = siblingsFrom(library, HEADER_BYTES);
  const children = nodesAt(library, first, 0);
  const [only] = children;
  const isEmptyBoard = only && first.length === 1 && !only.properties.B;
  const top = isEmptyBoard ? only : { properties: { LB: labelsOf(library, first) }, children };
  return {
    properties: changed({ SZ: [String(USUAL_SIZE)], RU: ['renju'] }, top.properties),
    children: top.children,
  };
}

/** A node that stays in its library, and is read when it is looked at. */
class LibraryNode implements GameNode {
  private readonly library: Library;
  private readonly offset: number;
  /** How many moves come before this node. */
  private readonly ply: number;
  private childOffsets: number[] | undefined;

  constructor(library: Library, offset: number, ply: number) {
    this.library = library;
    this.offset = offset;
    this.ply = ply;
  }

  get properties(): Properties {
    const { library, offset } = this;
    const flags = flagsOf(library.bytes, offset);
    const comment = flags & HAS_COMMENT && textAt(library, commentStart(library.bytes, offset));
    const labels = labelsOf(library, this.below());
    return {
      ...(this.isMove() && this.move()),
      ...(comment && { C: [comment] }),
      ...(labels.length > 0 && { LB: labels }),
      ...(flags & MARKED && { HO: ['1'] }),
    };
  }

  get children(): GameNode[] {
    return nodesAt(this.library, this.below(), this.ply + Number(this.isMove()));
  }

  private isMove(): boolean {
    const { bytes } = this.library;
    const isEmptyBoard = this.ply === 0 && bytes[this.offset] === NO_POINT;
    return !isEmptyBoard && !(flagsOf(bytes, this.offset) & NO_MOVE);
  }

  private move(): Properties {
    const colour = colourAt(this.ply);
    const cell = cellOf(this.library.bytes[this.offset] ?? NO_POINT);
    if (cell === null) return moveProperties(colour, PASS, USUAL_SIZE);
    return { [MOVE_PROPERTY[colour]]: [vertexAt(cell)] };
  }

  private below(): number[] {
    const { library, offset } = this;
    const isLast = flagsOf(library.bytes, offset) & ENDS_LINE;
    this.childOffsets ??= isLast ? [] : siblingsFrom(library, pastNode(library.bytes, offset));
    return this.childOffsets;
  }
}
