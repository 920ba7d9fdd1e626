import type { Game } from '../../game.ts';
import { gomokuBots } from './bots.ts';
import { diagramSchema } from './diagram.ts';
import { GomokuOptions } from './options.ts';
import { type GomokuState, gomokuRules } from './rules.ts';

export const gomoku: Game<GomokuOptions, GomokuState> = {
  options: GomokuOptions,
  rules: gomokuRules,
  bots: gomokuBots,
  diagram: diagramSchema,
};
