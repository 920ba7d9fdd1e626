import * as v from 'valibot';
import { tidyMove } from '../../../../core/game.ts';
import type { CasinoState } from '../../../../core/games/craps/casino.ts';
import { CrapsOptions } from '../../../../core/games/craps/options.ts';
import { type CrapsState, crapsRules as rules } from '../../../../core/games/craps/rules.ts';
import { isRefused } from '../../../../core/refusal.ts';

const FACES = [1, 2, 3, 4, 5, 6];
export const ALL_THROWS = FACES.flatMap((first) => FACES.map((second) => [first, second]));

export function start(options: object, order = [0]) {
  return rules.start(v.parse(CrapsOptions, options), order);
}

export function casino(order = [0]) {
  return start({ mode: 'casino' }, order) as CasinoState;
}

export function play<State extends CrapsState>(state: State, seat: number, move: string) {
  const played = rules.play(state, seat, tidyMove(move), 0);
  if (isRefused(played)) throw new Error(`${move}: ${played.error.code}`);
  return played.state as State;
}

export function refusal(state: CrapsState, seat: number, move: string) {
  const played = rules.play(state, seat, tidyMove(move), 0);
  return isRefused(played) ? played.error.code : null;
}

/** Ends any betting time and has the shooter throw these dice. */
export function shoot<State extends CrapsState>(state: State, dice: readonly number[]) {
  const betting = state.mode === 'casino' ? state.betting : [];
  const ready = betting.reduce((before, seat) => play(before, seat, 'done'), state);
  return rules.land?.(play(ready, ready.shooter, 'roll'), dice) as State;
}

/** Plays steps such as `bet pass 10` (for seat 0), `2: done` and `3+4` (a throw). */
export function run<State extends CrapsState>(state: State, script: string) {
  return script.split(', ').reduce((before, step) => {
    if (/^\d\+\d$/.test(step)) return shoot(before, step.split('+').map(Number));
    const [, seat = 0, move = ''] = /^(?:(\d): )?(.*)$/.exec(step) ?? [];
    return play(before, Number(seat), move);
  }, state);
}

export function join(state: CasinoState, seat: number, chips?: number) {
  return rules.join?.(state, seat, chips) as CasinoState;
}

export function leave<State extends CrapsState>(state: State, seat: number) {
  return rules.leave(state, seat) as State;
}
