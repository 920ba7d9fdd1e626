import type { Game } from '../../game.ts';
import { FrogsOptions } from './options.ts';
import { type FrogsState, frogsRules } from './rules.ts';

export const frogs: Game<FrogsOptions, FrogsState> = {
  options: FrogsOptions,
  rules: frogsRules,
  bots: {},
};
