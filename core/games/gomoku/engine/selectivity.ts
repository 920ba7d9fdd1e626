import { FOUR, THREE, type Threat } from './threats.ts';

export const PLY = 100;
export const P = {
  defCost: 20,
  red: 88,
  redIdx: 7,
  prune: 5,
  fut: 70,
  futBase: 85,
  futDef: 100,
  raz: 145,
  razBase: 140,
  killer: 500,
  iir: 30,
  threeCost: 86,
  fourCost: 80,
  redDepth: 17,
  solve: 15,
  asp: 60,
  rootRed: 70,
  hist: 115,
  evRed: 28,
  pruneD: 15,
  rootPrune: 200,
};
export const UNHINTED_COST = () => P.iir;
export function costOf(threat: Threat, defending: boolean): number {
  if (threat >= FOUR) return P.fourCost;
  if (defending) return P.defCost;
  return threat >= THREE ? P.threeCost : PLY;
}
export function reductionOf(gap: number, rank: number, depth: number, shortfall: number): number {
  const slope = P.red + ((P.redDepth * depth) >> 10);
  const behind = Math.max(-50, Math.min(150, (shortfall * P.evRed) >> 8));
  return Math.max(0, ((gap * slope) >> 10) + P.redIdx * (32 - Math.clz32(rank)) + behind);
}
export function isTooLate(reduction: number, depth: number): boolean {
  return reduction > depth + P.prune + ((depth * P.pruneD) >> 7);
}
export function isSafe(lead: number, depth: number, threatened: boolean): boolean {
  return lead >= P.futBase + (threatened ? P.futDef : 0) + (P.fut * depth) / PLY;
}
export function isHopeless(shortfall: number, depth: number): boolean {
  return shortfall >= P.razBase + (P.raz * depth) / PLY;
}
