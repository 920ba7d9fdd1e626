import type { Game } from '../../game.ts';
import { thrower } from './bots.ts';
import { ThreeDiceOptions } from './options.ts';
import { type ThreeDiceState, threeDiceRules } from './rules.ts';

export const threeDice: Game<ThreeDiceOptions, ThreeDiceState> = {
  options: ThreeDiceOptions,
  rules: threeDiceRules,
  bots: { thrower },
};
