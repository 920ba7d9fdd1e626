import type { Bot } from '../../game.ts';
import type { ThreeDiceState } from './rules.ts';

/** There is nothing to decide, except that a computer left to play alone must stop some time. */
export const thrower: Bot<ThreeDiceState> = {
  choose: ({ solo, round, rounds }) => (solo && round > rounds ? 'stop' : 'roll'),
};
