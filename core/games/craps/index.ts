import type { Game } from '../../game.ts';
import { lineBettor, thrower } from './bots.ts';
import { CrapsOptions } from './options.ts';
import { type CrapsState, crapsRules } from './rules.ts';

export const craps: Game<CrapsOptions, CrapsState> = {
  options: CrapsOptions,
  rules: crapsRules,
  bots: { thrower, 'pass-line': lineBettor('pass'), 'dont-pass': lineBettor('dont-pass') },
};
