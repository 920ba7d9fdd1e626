import type { Game } from '../../game.ts';
import { thrower } from './bots.ts';
import { type ThreeDiceOptions, type ThreeDiceState, threeDiceRules } from './rules.ts';

export const threeDice: Game<ThreeDiceOptions, ThreeDiceState> = {
  rules: threeDiceRules,
  bots: { thrower },
};
