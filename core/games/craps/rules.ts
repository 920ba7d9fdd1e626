import type { Next, Rules } from '../../game.ts';
import { MAX_SEATS } from '../../limits.ts';
import { isRefused } from '../../refusal.ts';
import { worth } from './bettor.ts';
import * as casino from './casino.ts';
import * as classic from './classic.ts';
import { readMove, readSpelled, spell } from './move.ts';
import type { CrapsOptions } from './options.ts';
import { refuse } from './refusals.ts';

export type CrapsState = classic.ClassicState | casino.CasinoState;

const REVISION = 1;

function next(state: CrapsState): Next {
  return state.mode === 'casino' ? casino.next(state) : classic.next(state);
}

export const crapsRules: Rules<CrapsOptions, CrapsState> = {
  revision: REVISION,
  seating: ({ mode }) =>
    mode === 'casino'
      ? { min: 1, max: MAX_SEATS, usual: 4, dropIn: true }
      : { min: 1, max: MAX_SEATS, usual: 2 },
  botNames: ({ mode }) => (mode === 'casino' ? ['pass-line', 'dont-pass'] : ['thrower']),
  start: ({ mode, rounds }, order, revision = REVISION) =>
    mode === 'casino' ? casino.start(order, revision) : classic.start(rounds, order),
  next,
  moves(state, seat) {
    if (next(state).kind !== 'move') return [];
    if (state.mode === 'casino') return casino.moves(state, seat).map(spell);
    return seat === state.shooter ? ['roll'] : [];
  },
  play(state, seat, text) {
    const move = readMove(text);
    if (isRefused(move)) return move;
    if (next(state).kind !== 'move') return refuse('not-your-turn');
    const after =
      state.mode === 'casino' ? casino.play(state, seat, move) : classic.play(state, seat, move);
    return isRefused(after) ? after : { state: after, move: spell(move) };
  },
  apply(state, seat, text) {
    if (state.mode === 'classic') return { ...state, rolling: true };
    return text === casino.SKIP
      ? casino.passDice(state)
      : casino.apply(state, seat, readSpelled(text));
  },
  land: (state, dice) =>
    state.mode === 'casino' ? casino.land(state, dice) : classic.land(state, dice),
  score(state, seat) {
    const player = state.players.find((other) => other.seat === seat);
    if (!player) return 0;
    return 'wins' in player ? player.wins : worth(player);
  },
  timeoutMove: (state, seat) =>
    state.mode === 'casino' && state.betting.includes(seat) ? 'done' : 'roll',
  awayMove: (state, seat) => (state.mode === 'casino' ? casino.awayMove(state, seat) : null),
  leave: (state, seat, isRemoved = false) =>
    state.mode === 'casino' ? casino.leave(state, seat, isRemoved) : classic.leave(state, seat),
  join: (state, seat, chips) => (state.mode === 'casino' ? casino.join(state, seat, chips) : state),
};
