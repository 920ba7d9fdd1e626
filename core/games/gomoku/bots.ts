import type { Bot } from '../../game.ts';
import { chooseAsAmateur, type Temperament } from './engine/amateur.ts';
import type { GomokuState, Level } from './rules.ts';

function bot(temperament: Temperament): Bot<GomokuState> {
  return { choose: (state, _seat, seed) => chooseAsAmateur(state, temperament, seed) };
}

/** The levels that are cheap enough for a table's own object. `master` runs in a browser. */
export const gomokuBots: Readonly<Record<Exclude<Level, 'master'>, Bot<GomokuState>>> = {
  beginner: bot({ whim: 2.2, missesFour: 0.25, missesThree: 0.6, nodes: 0 }),
  casual: bot({ whim: 1.4, missesFour: 0.03, missesThree: 0.2, nodes: 0 }),
  club: bot({ whim: 0.6, missesFour: 0, missesThree: 0.02, nodes: 0 }),
  expert: bot({ whim: 0.8, missesFour: 0, missesThree: 0, nodes: 30 }),
};
