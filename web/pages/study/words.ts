import { PASS } from '../../../core/games/gomoku/points.ts';
import { colourAt } from '../../../core/games/gomoku/position.ts';
import { statedWinner } from '../../../core/games/gomoku/records/record.ts';
import type { Step } from '../../../core/games/gomoku/records/steps.ts';
import { RESIGN } from '../../../core/games/gomoku/records/tree/vertex.ts';
import { t as gomoku } from '../../games/gomoku/strings/index.ts';
import { t } from './strings/index.ts';

const SCORES = { black: '1–0', white: '0–1', draw: '½–½' };

/** The move's number, counted from the last set-up. */
export function numberOf({ position, fault }: Step): number {
  const isUnplaced = fault === 'occupied' || fault === 'off-board' || fault === 'not-a-move';
  return position.moves.length - position.given + Number(isUnplaced);
}

export function moveName({ played, node, fault }: Step): string {
  const { AB, AW, AE, PL } = node.properties;
  if (!played) return AB || AW || AE || PL ? t().setUp : t().note;
  if (played.move === PASS) return gomoku().moves.pass;
  if (played.move === RESIGN) return t().resigns;
  return fault === 'off-board' ? '?' : played.move;
}

export function standing({ winner, position, played }: Step): string {
  const { colours } = gomoku();
  if (played?.move === RESIGN) return t().resigned(colours[played.colour]);
  if (!winner) return t().toMove(colours[colourAt(position.moves.length)]);
  return winner === 'draw' ? t().draw : t().wins(colours[winner]);
}

/** A result such as `B+R` as a score. */
export function scoreOf(result: string | undefined): string {
  const winner = statedWinner({ result: result ?? '' });
  return winner ? SCORES[winner] : '–';
}
