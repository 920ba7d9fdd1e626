import { describe, expect, test } from 'vitest';
import type { Spot } from '../../../../core/games/craps/bets.ts';
import type { CasinoState } from '../../../../core/games/craps/casino.ts';
import { houseEdge } from '../../../../core/games/craps/edge.ts';
import { type CrapsState, crapsRules as rules } from '../../../../core/games/craps/rules.ts';
import { POINTS } from '../../../../core/games/craps/throw.ts';
import { ALL_THROWS, casino, run, shoot, start } from './shoot.ts';

const gcd = (a: bigint, b: bigint): bigint => (b ? gcd(b, a % b) : a < 0 ? -a : a);

function fraction(top: bigint, bottom: bigint) {
  const common = gcd(top, bottom) * (bottom < 0 ? -1n : 1n);
  return top ? `${top / common}/${bottom / common}` : '0/1';
}

/**
 * The exact mean change in seat 0's score until `decided`. Each position that the rules can reach
 * gives one equation over its 36 throws, and they are solved in whole numbers.
 */
function meanGain<State extends CrapsState>(first: State, decided: (state: State) => boolean) {
  const key = (state: CrapsState) =>
    JSON.stringify([state.point, state.mode === 'casino' && state.players[0]?.bets]);
  const positions = new Map([[key(first), first]]);
  const outcomes = [];
  for (const position of positions.values()) {
    const results = ALL_THROWS.map((dice) => shoot(position, dice));
    for (const result of results) if (!decided(result)) positions.set(key(result), result);
    outcomes.push(results);
  }
  const keys = [...positions.keys()];
  let rows = outcomes.map((results, row) => {
    const open = results.filter((result) => !decided(result)).map(key);
    const gains = results.map((result) => rules.score(result, 0) - rules.score(first, 0));
    return [
      ...keys.map((to, column) => (row === column ? 36 : 0) - open.filter((k) => k === to).length),
      gains.reduce((total, gain) => total + gain),
    ].map(BigInt);
  });
  for (let column = keys.length - 1; column > 0; column--) {
    const pivot = rows.pop() ?? [];
    const at = (row: bigint[], index: number) => row[index] ?? 0n;
    rows = rows.map((row) => {
      const next = row.map((cell, i) => cell * at(pivot, column) - at(pivot, i) * at(row, column));
      const common = next.reduce(gcd);
      return next.map((cell) => cell / common);
    });
  }
  return { top: rows[0]?.at(-1) ?? 0n, bottom: rows[0]?.[0] ?? 0n };
}

/** Pays whole chips at any odds. */
const STAKE = 30;

function casinoGain(state: CasinoState) {
  const decided = (later: CasinoState) =>
    rules.score(later, 0) !== rules.score(state, 0) ||
    Object.keys(later.players[0]?.bets ?? {}).length === 0;
  return meanGain(state, decided);
}

function edgeOf(spot: Spot, state: CasinoState) {
  const { top, bottom } = casinoGain(run(state, `bet ${spot} ${STAKE}`));
  return fraction(-top, bottom * BigInt(STAKE));
}

const throwOf = (sum: number) => `${Math.floor(sum / 2)}+${Math.ceil(sum / 2)}`;

test('the shooter wins 244 decisions in 495', () => {
  const { top, bottom } = meanGain(start({ rounds: 1 }), (s) => rules.next(s).kind === 'over');
  expect(fraction(top, bottom)).toBe('244/495');
});

describe('the house edge, through the rules and as the layout shows it', () => {
  test.each<[Spot, string]>([
    ['pass', '7/495'],
    ['come', '7/495'],
    ['dont-pass', '3/220'],
    ['dont-come', '3/220'],
    ['place-4', '1/15'],
    ['place-10', '1/15'],
    ['place-5', '1/25'],
    ['place-9', '1/25'],
    ['place-6', '1/66'],
    ['place-8', '1/66'],
    ['field', '1/18'],
    ['hard-4', '1/9'],
    ['hard-10', '1/9'],
    ['hard-6', '1/11'],
    ['hard-8', '1/11'],
  ])('%s: %s', (spot, edge) => {
    const table = spot.endsWith('pass') ? casino() : run(casino(), '4+5');
    expect(edgeOf(spot, table)).toBe(edge);
    expect(houseEdge(spot).join('/')).toBe(edge);
  });

  describe.each(POINTS)('odds on %i cost nothing', (number) => {
    test.each<[Spot, string]>([
      ['pass-odds', 'bet pass 10'],
      ['dont-pass-odds', 'bet dont-pass 10'],
      [`come-${number}-odds`, '4+5, bet come 10'],
      [`dont-come-${number}-odds`, '4+5, bet dont-come 10'],
    ])('%s', (spot, script) => {
      const flat = run(casino(), `${script}, ${throwOf(number)}`);
      const without = casinoGain(flat);
      const withOdds = casinoGain(run(flat, `bet ${spot} ${STAKE}`));
      expect(fraction(withOdds.top, withOdds.bottom)).toBe(fraction(without.top, without.bottom));
      expect(houseEdge(spot)).toEqual([0, 1]);
    });
  });
});
