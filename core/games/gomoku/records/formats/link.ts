import { type Position, RULES } from '../../position.ts';
import { type Draft, type Entry, newDraft } from '../record.ts';

const MOVE = /pass|[a-z]\d{1,2}/g;

/** The part of an address, after `#`, that holds a position. */
export function writeFragment({ size, rule, moves, given }: Position): string {
  const setup = given > 0 ? `&setup=${moves.slice(0, given).join('')}` : '';
  return `size=${size}&rule=${rule}${setup}&moves=${moves.slice(given).join('')}`;
}

/**
 * Reads our own links and those of analysis sites, which each keep the moves somewhere else: it
 * takes the value of `moves`, or else the longest part of the address that is nothing but moves.
 */
export function readLink(link: string, line: number): Draft | null {
  const address = link
    .toLowerCase()
    .replace(/%([0-7][0-9a-f])/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/^https?:\/\/[^/?#]*/, '');
  const field = (name: string): string | undefined =>
    new RegExp(`[?&#]${name}=([^&#]*)`).exec(address)?.[1];
  const entries = (part = ''): Entry[] =>
    (part.match(/pass|[a-z]\d+|[^\s,;+_-]+/g) ?? []).map((move) => ({ move, line }));

  const moves = field('moves') ?? longestMoves(address);
  if (moves === undefined) return null;
  const draft = { ...newDraft(), setup: entries(field('setup')), moves: entries(moves) };
  const size = field('size');
  const rule = RULES.find((name) => name === field('rule'));
  return { ...draft, ...(size && { size: Number(size) }), ...(rule && { rule }) };
}

function longestMoves(address: string): string | undefined {
  const parts = address.split(/[/?&#=:.)>"']/).filter((part) => {
    const rest = part.replace(MOVE, '');
    return rest !== part && /^[\s,;+_-]*$/.test(rest);
  });
  return parts.sort((a, b) => b.length - a.length)[0];
}
