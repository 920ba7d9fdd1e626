import { type Cell, USUAL_SIZE } from '../../../grid.ts';
import { cellWithin } from '../../../points.ts';

/*
 * After the header come the nodes, depth first. Each is a byte for its point and one of flags, then
 * perhaps two more of flags, a comment and a label. Texts end in NUL and have an even length.
 */
const SIGNATURE = [0xff, ...[...'RenLib'].map((letter) => letter.charCodeAt(0)), 0xff];
export const HEADER_BYTES = 20;
export const HAS_SIBLING = 0x80;
export const ENDS_LINE = 0x40;
export const HAS_COMMENT = 0x08 | 0x20;
export const MARKED = 0x10;
export const NO_MOVE = 0x02;
const EXTENDED = 0x01;
/** In the second byte of the extension. */
const HAS_LABEL = 0x01;
/** The point of a pass, and of the empty board in libraries that have a node for it. */
export const NO_POINT = 0;

export function isRenLib(bytes: Uint8Array): boolean {
  return SIGNATURE.every((byte, index) => bytes[index] === byte);
}

export function cellOf(point: number): Cell | null {
  return cellWithin((point & 15) - 1, point >> 4, USUAL_SIZE);
}

/** Past the end of the bytes if the text has no end. */
function pastText(bytes: Uint8Array, start: number): number {
  let offset = start;
  while (bytes[offset] && bytes[offset + 1]) offset += 2;
  return offset + 2;
}

export function commentStart(bytes: Uint8Array, node: number): number {
  return node + (flagsOf(bytes, node) & EXTENDED ? 4 : 2);
}

export function labelStart(bytes: Uint8Array, node: number): number {
  const start = commentStart(bytes, node);
  return flagsOf(bytes, node) & HAS_COMMENT ? pastText(bytes, start) : start;
}

export function flagsOf(bytes: Uint8Array, node: number): number {
  return bytes[node + 1] ?? 0;
}

export function hasLabel(bytes: Uint8Array, node: number): boolean {
  return Boolean(flagsOf(bytes, node) & EXTENDED && (bytes[node + 3] ?? 0) & HAS_LABEL);
}

export function pastNode(bytes: Uint8Array, node: number): number {
  const start = labelStart(bytes, node);
  return hasLabel(bytes, node) ? pastText(bytes, start) : start;
}
