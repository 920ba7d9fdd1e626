import type { Next, Seat } from '../../game.ts';
import type { Refused } from '../../refusal.ts';
import { leaders } from '../../results.ts';
import { MIN_BET, SPOTS } from './bets.ts';
import {
  type Bettor,
  betFault,
  downFault,
  settle,
  smallestBet,
  takenDown,
  withBet,
  worth,
} from './bettor.ts';
import type { Move } from './move.ts';
import { type CrapsRefusalCode, refuse } from './refusals.ts';
import { firstShooting, landed, nextShooter, type Shooting } from './throw.ts';

export const STARTING_CHIPS = 1000;
export const BETTING_MS = 12_000;
/** While a point is on there is no betting time, so a computer shooter leaves this long for odds. */
export const BOT_WAIT_MS = 6000;

export interface CasinoState extends Shooting {
  readonly mode: 'casino';
  /** By seat. One who has left stays listed, with their stack, until the seat is taken again. */
  readonly players: readonly Bettor[];
  /** The seats that the shooter waits for after a decision. */
  readonly betting: readonly Seat[];
}

function newcomer(seat: Seat, chips = STARTING_CHIPS): Bettor {
  return { seat, left: false, chips, bets: {}, settled: [] };
}

function bySeat(players: readonly Bettor[]): Bettor[] {
  return players.toSorted((a, b) => a.seat - b.seat);
}

function withPlayer(state: CasinoState, player: Bettor): CasinoState {
  const others = state.players.filter(({ seat }) => seat !== player.seat);
  return { ...state, players: bySeat([...others, player]) };
}

export function present(state: CasinoState): Bettor[] {
  return state.players.filter(({ left }) => !left);
}

export function bettorAt(state: CasinoState, seat: Seat | null): Bettor | undefined {
  return present(state).find((player) => player.seat === seat);
}

function isBroke(player: Bettor): boolean {
  return worth(player) < MIN_BET;
}

/** From revision 1, there is time to bet before the first throw too. */
export function start(order: readonly Seat[], revision: number): CasinoState {
  const players = bySeat(order.map((seat) => newcomer(seat)));
  const betting = players
    .map(({ seat }) => seat)
    .filter((seat) => revision >= 1 && seat !== order[0]);
  return { mode: 'casino', ...firstShooting(order), players, betting };
}

export function next(state: CasinoState): Next {
  const players = present(state);
  // An empty table stays open, so that the last to leave can come back to their stack.
  if (players.length === 0) return { kind: 'move', seats: [] };
  if (state.rolling) return { kind: 'dice', count: 2 };
  if (players.every(isBroke)) {
    return { kind: 'over', result: { winners: leaders(players, worth), reason: 'out-of-chips' } };
  }
  return state.betting.length
    ? { kind: 'move', seats: state.betting, limitMs: BETTING_MS }
    : { kind: 'move', seats: [state.shooter], ...(state.point && { waitMs: BOT_WAIT_MS }) };
}

/** Why this player cannot make this move now, or null if they can. */
export function fault(state: CasinoState, player: Bettor, move: Move): CrapsRefusalCode | null {
  switch (move.type) {
    case 'bet':
      return betFault(player, move.spot, move.amount, state.point);
    case 'down':
      return downFault(player, move.spot, state.point);
    case 'done':
      return state.betting.includes(player.seat) ? null : 'not-awaited';
    case 'roll':
      if (player.seat !== state.shooter) return 'not-your-turn';
      return state.betting.length ? 'betting-open' : null;
  }
}

export function moves(state: CasinoState, seat: Seat): Move[] {
  const player = bettorAt(state, seat);
  if (!player) return [];
  const candidates: Move[] = [
    { type: 'roll' },
    { type: 'done' },
    ...SPOTS.map(
      (spot) => ({ type: 'bet', spot, amount: smallestBet(player, spot, state.point) }) as const,
    ),
    ...[...SPOTS, 'all' as const].map((spot) => ({ type: 'down', spot }) as const),
  ];
  return candidates.filter((move) => !fault(state, player, move));
}

export function play(state: CasinoState, seat: Seat, move: Move): CasinoState | Refused {
  const player = bettorAt(state, seat);
  if (!player) return refuse('not-at-table');
  const code = fault(state, player, move);
  return code ? refuse(code) : apply(state, seat, move);
}

export function apply(state: CasinoState, seat: Seat, move: Move): CasinoState {
  const player = bettorAt(state, seat);
  if (!player) return state;
  switch (move.type) {
    case 'bet':
      return withPlayer(state, withBet(player, move.spot, move.amount));
    case 'down':
      return withPlayer(state, takenDown(player, move.spot, state.point));
    case 'done':
      return { ...state, betting: state.betting.filter((other) => other !== seat) };
    case 'roll':
      return { ...state, rolling: true };
  }
}

/** The server's move for a shooter who is away. Their bets stay where they are. */
export const SKIP = 'skip';

export function awayMove(state: CasinoState, seat: Seat): string | null {
  if (state.betting.includes(seat)) return 'done';
  const holdsUpOthers =
    seat === state.shooter && state.betting.length === 0 && present(state).length > 1;
  return holdsUpOthers ? SKIP : null;
}

export function passDice(state: CasinoState): CasinoState {
  return { ...state, shooter: nextShooter(state.players, state.shooter) };
}

export function land(before: CasinoState, dice: readonly number[]): CasinoState {
  const { state, thrown, verdict } = landed(before, dice);
  const players = state.players.map((player) => settle(player, thrown));
  const sevenOut = verdict === 'lose' && thrown.point !== null;
  const shooter = sevenOut ? nextShooter(players, state.shooter) : state.shooter;
  const betting = players
    .filter((player) => verdict !== 'again' && !player.left && !isBroke(player))
    .map(({ seat }) => seat)
    .filter((seat) => seat !== shooter);
  return { ...state, players, shooter, betting };
}

/** One who walks away forfeits their contract bets, or leaving would be a way to take them down. */
export function leave(state: CasinoState, seat: Seat, isRemoved: boolean): CasinoState {
  const player = bettorAt(state, seat);
  if (!player) return state;
  const chips = isRemoved ? worth(player) : takenDown(player, 'all', state.point).chips;
  const after = withPlayer(state, { ...newcomer(seat, chips), left: true });
  const shooter = seat === state.shooter ? nextShooter(after.players, seat) : state.shooter;
  const betting = state.betting.filter((other) => other !== seat && other !== shooter);
  return { ...after, shooter, betting };
}

export function join(state: CasinoState, seat: Seat, chips: number | undefined): CasinoState {
  const after = withPlayer(state, newcomer(seat, chips));
  return present(state).length ? after : { ...after, shooter: seat, point: null };
}
