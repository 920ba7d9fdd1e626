import { POINTS, type Point, sumOf, type Throw, verdictOf } from './throw.ts';

export const MIN_BET = 5;
export const HARDWAYS = [4, 6, 8, 10] as const;
export const FIELD = [2, 3, 4, 9, 10, 11, 12];

/** A bet that odds can stand behind. `come-6` is a come bet that has travelled to the 6. */
type Flat = 'pass' | 'dont-pass' | `${'come' | 'dont-come'}-${Point}`;

/** A place on the layout where chips can lie. Moves call it by this name. */
export type Spot =
  | Flat
  | `${Flat}-odds`
  | 'come'
  | 'dont-come'
  | 'field'
  | `place-${Point}`
  | `hard-${(typeof HARDWAYS)[number]}`;

/** The chips that one player has on each spot. */
export type Bets = Readonly<Partial<Record<Spot, number>>>;

export interface Bet {
  readonly kind: 'pass' | 'come' | 'field' | 'place' | 'hard';
  /** It wins when the pass or come bet of the same name loses. */
  readonly dont?: boolean;
  readonly number?: Point;
  /** For odds, the bet that they stand behind. */
  readonly behind?: Spot;
}

function layOut(): Record<Spot, Bet> {
  const bets: Record<string, Bet> = { field: { kind: 'field' } };
  for (const dont of [false, true]) {
    const prefix = dont ? 'dont-' : '';
    const withOdds = (spot: Flat, bet: Bet): void => {
      bets[spot] = bet;
      bets[`${spot}-odds`] = { ...bet, behind: spot };
    };
    withOdds(`${prefix}pass`, { kind: 'pass', dont });
    bets[`${prefix}come`] = { kind: 'come', dont };
    for (const number of POINTS)
      withOdds(`${prefix}come-${number}`, { kind: 'come', dont, number });
  }
  for (const number of POINTS) bets[`place-${number}`] = { kind: 'place', number };
  for (const number of HARDWAYS) bets[`hard-${number}`] = { kind: 'hard', number };
  return bets as Record<Spot, Bet>;
}

export const BETS: Readonly<Record<Spot, Bet>> = layOut();
export const SPOTS = Object.keys(BETS) as readonly Spot[];

export function stakes(bets: Bets): [Spot, number][] {
  return Object.entries(bets) as [Spot, number][];
}

/** The number that a bet is waiting for, if it has one yet. */
export function numberOf(spot: Spot, point: Point | null): Point | null {
  const bet = BETS[spot];
  return bet.kind === 'pass' ? point : (bet.number ?? null);
}

/** Of the 36 throws, how many make this sum. */
function ways(sum: number): number {
  return 6 - Math.abs(7 - sum);
}

/** `[won, staked]`. The field pays twice this on 2 and 12. */
export function payout(spot: Spot, point: Point | null): readonly [number, number] {
  const { kind, dont, behind } = BETS[spot];
  const number = numberOf(spot, point);
  if (!number) return [1, 1];
  const byNumber = <Value>(...outsideIn: Value[]): Value => outsideIn[ways(number) - 3] as Value;
  if (kind === 'place') return byNumber([9, 5], [7, 5], [7, 6]);
  if (kind === 'hard') return [ways(number) === 3 ? 7 : 9, 1];
  if (!behind) return [1, 1];
  const [won, staked] = byNumber([2, 1], [3, 2], [6, 5]);
  return dont ? [staked, won] : [won, staked];
}

/** The most that may lie on an odds spot: 3-4-5 times the bet in front, or 6 times when laid. */
export function maxOdds(bets: Bets, spot: Spot, point: Point | null): number {
  const { behind, dont } = BETS[spot];
  const number = numberOf(spot, point);
  return behind && number ? (bets[behind] ?? 0) * (dont ? 6 : ways(number)) : 0;
}

/** A pass or come bet with a point. It has had the good of the come-out, so it must stay. */
export function isContract(spot: Spot, point: Point | null): boolean {
  const { kind, dont, behind } = BETS[spot];
  return (kind === 'pass' || kind === 'come') && !dont && !behind && !!numberOf(spot, point);
}

/** These stay on the layout after a win. */
export function staysUp(spot: Spot): boolean {
  return BETS[spot].kind === 'place' || BETS[spot].kind === 'hard';
}

/** On a come-out these neither win nor lose. */
export function isOff(spot: Spot, point: Point | null): boolean {
  const { kind, dont, behind } = BETS[spot];
  return !point && (staysUp(spot) || (kind === 'come' && !dont && !!behind));
}

/** `moved` is a come or don't come bet that travels to the number thrown. */
export type Outcome = 'won' | 'lost' | 'returned' | 'moved';

/** What a throw does to a bet, or null if it leaves it as it is. */
export function outcomeOf(spot: Spot, thrown: Throw): Outcome | null {
  const { kind, dont } = BETS[spot];
  const sum = sumOf(thrown);
  if (kind === 'field') return FIELD.includes(sum) ? 'won' : 'lost';

  const number = numberOf(spot, thrown.point);
  const verdict = verdictOf(sum, number);
  if (verdict === 'again') return kind === 'come' && !number ? 'moved' : null;
  if (isOff(spot, thrown.point)) return staysUp(spot) ? null : 'returned';
  if (dont && sum === 12) return 'returned';
  if (kind === 'hard' && thrown.dice[0] !== thrown.dice[1]) return 'lost';
  return (verdict === 'win') === !dont ? 'won' : 'lost';
}

/** What a winning stake earns on top of itself, rounded down. */
export function winnings(spot: Spot, stake: number, thrown: Throw): number {
  const [won, staked] = payout(spot, thrown.point);
  const double = spot === 'field' && [2, 12].includes(sumOf(thrown));
  return Math.floor((stake * won) / staked) * (double ? 2 : 1);
}
