import { USUAL_SIZE } from '../../grid.ts';
import { PASS } from '../../points.ts';
import { newRawGame, type RawGame } from '../record.ts';
import { pointAt } from '../tree/vertex.ts';

const POINTS = USUAL_SIZE ** 2;
/** How RenLib saves a pass. */
const NO_POINT = 0xf0;
const TYPED = /^(?:[a-t]\d\d?|[\s,])+$/i;

/** A `.pos` file has no signature: only a count, and that many different points. */
export function isPos(bytes: Uint8Array): boolean {
  if (bytes.length < 2 || bytes[0] !== bytes.length - 1) return false;
  const points = bytes.subarray(1).filter((byte) => byte !== NO_POINT);
  const areDifferent = new Set(points).size === points.length;
  const isText = TYPED.test(String.fromCharCode(...bytes));
  return areDifferent && !isText && points.every((point) => point < POINTS);
}

export function readPos(bytes: Uint8Array): RawGame {
  const moves = Array.from(bytes.subarray(1), (byte) => ({
    move:
      byte === NO_POINT
        ? PASS
        : pointAt(byte % USUAL_SIZE, Math.floor(byte / USUAL_SIZE), USUAL_SIZE),
  }));
  return { ...newRawGame(), size: USUAL_SIZE, rule: 'renju', moves };
}
