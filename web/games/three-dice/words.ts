import type { Move } from '../../../core/game.ts';
import { type HandKind, handOf } from '../../../core/games/three-dice/hand.ts';
import { bestOf, type ThreeDiceState } from '../../../core/games/three-dice/rules.ts';
import { t } from './strings/index.ts';

export function kindName(kind: HandKind, diceCount: number): string {
  return (diceCount === 3 ? t().kindsOfThree : t().kinds)[kind];
}

export function handName(dice: readonly number[]): string {
  const { kind, size, value } = handOf(dice);
  if (kind === 'sum') return t().sum(value);
  if (kind === 'alike') return t().alike(kindName(kind, size), value);
  return kind === 'straight' ? t().straight(Math.min(...dice), value) : t().group(size, value);
}

export function narrate({ seat, dice }: Move, name: string, after: ThreeDiceState): string {
  if (!dice) return t().stopped(name);
  const threw = t().threw(name, dice.join(', '), handName(dice));
  if (after.solo) return threw;
  if (after.throws.length) {
    return after.throws.length > 1 && bestOf(after.throws).includes(seat)
      ? `${threw} ${t().leads}`
      : threw;
  }
  const winners = bestOf(after.previous);
  const best = after.previous.find((thrown) => winners.includes(thrown.seat))?.dice ?? dice;
  return `${threw} ${t().wonBy(after.round - 1, handName(best))}`;
}
