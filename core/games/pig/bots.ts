import type { Bot } from '../../game.ts';
import { shouldHold } from './policy.ts';
import { type PigState, rivalScore, scoreOf, turnTotal } from './rules.ts';
import { positionOf } from './solver.ts';

export const holdAt20: Bot<PigState> = {
  choose: (state) => (turnTotal(state.turn) >= 20 ? 'hold' : 'roll'),
};

/** Once anybody is this close to the target, there may not be another turn. */
const SPRINT_POINTS = 29;

/** For any table: risks more when behind the leader and less when ahead, then runs for the line. */
export const keepPace: Bot<PigState> = {
  choose(state, seat) {
    const mine = scoreOf(state, seat);
    const theirs = rivalScore(state, seat);
    if (state.target - Math.max(mine, theirs) <= SPRINT_POINTS) return 'roll';
    const enough = Math.max(10, 21 + Math.round((theirs - mine) / 8));
    return turnTotal(state.turn) >= enough ? 'hold' : 'roll';
  },
};

/** Perfect play for two seats to 100. */
export const optimal: Bot<PigState> = {
  choose: (state) => (shouldHold(positionOf(state)) ? 'hold' : 'roll'),
};
