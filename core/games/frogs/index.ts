import type { Game } from '../../game.ts';
import { type FrogsOptions, type FrogsState, frogsRules } from './rules.ts';

export const frogs: Game<FrogsOptions, FrogsState> = { rules: frogsRules, bots: {} };
