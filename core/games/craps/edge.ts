import { BETS, type Spot } from './bets.ts';

/** The share of a stake that the house keeps on average, per decision, as `[part, whole]`. */
export function houseEdge(spot: Spot): readonly [number, number] {
  const { kind, dont, behind, number = 7 } = BETS[spot];
  const stepsFromSeven = Math.abs(7 - number);
  if (behind) return [0, 1];
  if (kind === 'field') return [1, 18];
  if (kind === 'hard') return [1, stepsFromSeven === 1 ? 11 : 9];
  if (kind === 'place') return [1, [66, 25, 15][stepsFromSeven - 1] as number];
  return dont ? [3, 220] : [7, 495];
}
