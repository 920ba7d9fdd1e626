import type { Game } from '../../game.ts';
import { lineBettor, thrower } from './bots.ts';
import { type CrapsOptions, type CrapsState, crapsRules } from './rules.ts';

export const craps: Game<CrapsOptions, CrapsState> = {
  rules: crapsRules,
  bots: { thrower, 'pass-line': lineBettor('pass'), 'dont-pass': lineBettor('dont-pass') },
};
