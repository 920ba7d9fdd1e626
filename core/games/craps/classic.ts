import type { Next, Seat } from '../../game.ts';
import type { Refused } from '../../refusal.ts';
import { leaders } from '../../results.ts';
import type { Move } from './move.ts';
import { refuse } from './refusals.ts';
import { firstShooting, landed, nextShooter, type Shooting, type Throw } from './throw.ts';

interface Shooter {
  readonly seat: Seat;
  readonly left: boolean;
  readonly wins: number;
  readonly losses: number;
}

export interface ClassicState extends Shooting {
  readonly mode: 'classic';
  /** The decisions that each seat gets. */
  readonly rounds: number;
  /** In shooting order. */
  readonly players: readonly Shooter[];
  /** The throw that ended the last turn, so that it can be read after the dice have passed on. */
  readonly decided: Throw | null;
}

export function start(rounds: number, order: readonly Seat[]): ClassicState {
  const players = order.map((seat) => ({ seat, left: false, wins: 0, losses: 0 }));
  return { mode: 'classic', rounds, ...firstShooting(order), players, decided: null };
}

/** From 1. It passes `rounds` once everyone has had their last decision. */
export function roundOf({ players, rounds }: ClassicState): number {
  const decided = players.map(({ left, wins, losses }) => (left ? rounds : wins + losses));
  return Math.min(...decided) + 1;
}

export function next(state: ClassicState): Next {
  const playing = state.players.filter(({ left }) => !left);
  const abandoned = playing.length < Math.min(2, state.players.length);
  if (abandoned || roundOf(state) > state.rounds) {
    const winners = leaders(playing, ({ wins }) => wins);
    const early = playing.length ? 'last-player' : 'stopped';
    return { kind: 'over', result: { winners, reason: abandoned ? early : 'points' } };
  }
  return state.rolling ? { kind: 'dice', count: 2 } : { kind: 'move', seats: [state.shooter] };
}

export function play(state: ClassicState, seat: Seat, move: Move): ClassicState | Refused {
  if (move.type !== 'roll') return refuse('no-betting');
  return seat === state.shooter ? { ...state, rolling: true } : refuse('not-your-turn');
}

export function land(before: ClassicState, dice: readonly number[]): ClassicState {
  const { state, thrown, verdict } = landed(before, dice);
  if (verdict === 'again') return state;
  const tally = verdict === 'win' ? 'wins' : 'losses';
  const players = state.players.map((player) =>
    player.seat === state.shooter ? { ...player, [tally]: player[tally] + 1 } : player,
  );
  return { ...state, players, decided: thrown, shooter: nextShooter(players, state.shooter) };
}

export function leave(state: ClassicState, seat: Seat): ClassicState {
  const players = state.players.map((player) =>
    player.seat === seat ? { ...player, left: true } : player,
  );
  if (seat !== state.shooter) return { ...state, players };
  return { ...state, players, shooter: nextShooter(players, seat), point: null };
}
