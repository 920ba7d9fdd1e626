import type { Seat } from '../../game.ts';

export const POINTS = [4, 5, 6, 8, 9, 10] as const;
export type Point = (typeof POINTS)[number];

/** What a throw means for the shooter, and so for the pass line. */
export type Verdict = 'win' | 'lose' | 'again';

export interface Throw {
  readonly shooter: Seat;
  readonly dice: readonly number[];
  /** The point as it stood before this throw. Null on a come-out. */
  readonly point: Point | null;
}

/** What both modes keep track of. */
export interface Shooting {
  readonly shooter: Seat;
  /** Null on a come-out. */
  readonly point: Point | null;
  /** The shooter has let go, and the dice have yet to land. */
  readonly rolling: boolean;
  /** Throws in this match. It tells two equal throws apart. */
  readonly throws: number;
  readonly last: Throw | null;
}

export function sumOf({ dice }: Throw): number {
  return dice.reduce((total, face) => total + face);
}

export function verdictOf(sum: number, point: Point | null): Verdict {
  if (point) return sum === point ? 'win' : sum === 7 ? 'lose' : 'again';
  return sum === 7 || sum === 11 ? 'win' : sum < 4 || sum === 12 ? 'lose' : 'again';
}

export function firstShooting(order: readonly Seat[]): Shooting {
  return { shooter: order[0] as Seat, point: null, rolling: false, throws: 0, last: null };
}

/** Notes a throw and moves the puck. Each mode decides for itself when the dice pass on. */
export function landed<State extends Shooting>(
  state: State,
  dice: readonly number[],
): { state: State; thrown: Throw; verdict: Verdict } {
  const thrown = { shooter: state.shooter, dice, point: state.point };
  const verdict = verdictOf(sumOf(thrown), state.point);
  const point = verdict === 'again' ? (state.point ?? sumOf(thrown)) : null;
  return {
    state: { ...state, point, rolling: false, throws: state.throws + 1, last: thrown },
    thrown,
    verdict,
  };
}

/** The next seat round the table that is still playing, or the same one if there is no other. */
export function nextShooter(
  players: readonly { readonly seat: Seat; readonly left: boolean }[],
  shooter: Seat,
): Seat {
  const after = players.findIndex(({ seat }) => seat === shooter) + 1;
  const inTurn = [...players.slice(after), ...players.slice(0, after)];
  return inTurn.find(({ left }) => !left)?.seat ?? shooter;
}
