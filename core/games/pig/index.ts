import type { Game } from '../../game.ts';
import { holdAt20, keepPace, optimal } from './bots.ts';
import { PigOptions } from './options.ts';
import { type PigState, pigRules } from './rules.ts';

export const pig: Game<PigOptions, PigState> = {
  options: PigOptions,
  rules: pigRules,
  bots: { 'hold-at-20': holdAt20, 'keep-pace': keepPace, optimal },
};
