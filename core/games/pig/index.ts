import type { Game } from '../../game.ts';
import { holdAt20, keepPace, optimal } from './bots.ts';
import { type PigOptions, type PigState, pigRules } from './rules.ts';

export const pig: Game<PigOptions, PigState> = {
  rules: pigRules,
  bots: { 'hold-at-20': holdAt20, 'keep-pace': keepPace, optimal },
};
