import { USUAL_SIZE } from '../../grid.ts';
import { RULES } from '../../position.ts';
import {
  MAX_MOVES,
  newRawGame,
  note,
  type RawGame,
  type RawMove,
  type Writable,
} from '../record.ts';
import { hexMoves } from './hex-moves.ts';

const MOVE = /pass|[a-z]\d{1,2}/g;
const NOTES = ['title', 'black', 'white', 'result'] as const;

/** The part of an address, after `#`, that holds a game. */
export function writeFragment(game: Writable): string {
  const { size, rule, moves, given } = game;
  const setup = given > 0 ? `&setup=${moves.slice(0, given).join('')}` : '';
  const opening = game.openingStones ? `&opening=${game.openingStones}` : '';
  const notes = NOTES.map((key) =>
    game[key] ? `&${new URLSearchParams({ [key]: game[key] })}` : '',
  );
  return `size=${size}&rule=${rule}${setup}&moves=${moves.slice(given).join('')}${opening}${notes.join('')}`;
}

/**
 * Reads our own links and those of analysis sites, which each keep the moves somewhere else: it
 * takes the value of `moves`, or else the longest part of the address that is nothing but moves.
 */
export function readLink(link: string, line: number): RawGame | null {
  const address = link.replace(/^https?:\/\/[^/?#]*/i, '');
  const fields = new URLSearchParams(address.replace(/[?#]/g, '&'));
  const field = (name: string): string | undefined =>
    [...fields].find(([key]) => key.toLowerCase() === name)?.[1];
  const entries = (part = ''): RawMove[] =>
    (
      part
        .slice(0, 10 * MAX_MOVES)
        .toLowerCase()
        .match(/pass|[a-z]\d+|[^\s,;+_-]+/g) ?? []
    ).map((move) => ({ move, line }));

  const portal = /^https?:\/\/[^/?#]*renjuportal\./i.test(link) && (field('mvs') ?? field('mv'));
  if (portal) return readRenjuPortal(portal, line);
  const playOk = /^gm (.+)/i.exec(field('g')?.replace('+', ' ') ?? '')?.[1];
  if (playOk) return { ...newRawGame(), rule: 'standard', moves: entries(playOk) };

  const moves = field('moves') ?? longestMoves(address);
  if (moves === undefined) return null;
  const raw = { ...newRawGame(), setup: entries(field('setup')), moves: entries(moves) };
  for (const key of NOTES) note(raw, { [key]: field(key) });
  const opening = /^[1-9]$/.exec(field('opening') ?? '');
  if (opening) raw.notes.openingStones = Number(opening[0]);
  const size = field('size');
  const rule = RULES.find((name) => name === field('rule')?.toLowerCase());
  return { ...raw, ...(size && { size: Number(size) }), ...(rule && { rule }) };
}

function readRenjuPortal(digits: string, line: number): RawGame {
  const moves = hexMoves(digits, line, (column, row) => [column, row]);
  return { ...newRawGame(), size: USUAL_SIZE, rule: 'renju', moves };
}

function longestMoves(address: string): string | undefined {
  const parts = address
    .toLowerCase()
    .replace(/%([0-7][0-9a-f])/g, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    // An id may look like moves, and so may one short step of a path, as in `/v2/`.
    .replace(/[?&#]\w*id=[^&#]*|^[^?#]*/g, (part) =>
      /^[?&#]/.test(part) ? '' : part.replace(/\/[a-z]\d\d?(?![^/])/g, ''),
    )
    .split(/[/?&#=:.)>"']/)
    .filter((part) => {
      const rest = part.replace(MOVE, '');
      return rest !== part && /^[\s,;+_-]*$/.test(rest);
    });
  return parts.sort((a, b) => b.length - a.length)[0];
}
