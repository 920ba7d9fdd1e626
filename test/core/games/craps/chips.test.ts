import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { BETS, isContract, MIN_BET, maxOdds, stakes } from '../../../../core/games/craps/bets.ts';
import { bettorAt, type CasinoState, present } from '../../../../core/games/craps/casino.ts';
import { crapsRules as rules } from '../../../../core/games/craps/rules.ts';
import { ALL_THROWS, casino, join, leave, play, refusal, shoot } from './shoot.ts';

const SEATS = [0, 1, 3];

const steps = fc.array(
  fc.record({
    action: fc.constantFrom('move', 'move', 'move', 'move', 'throw', 'throw', 'come-or-go'),
    seat: fc.constantFrom(...SEATS),
    choice: fc.nat(),
    amount: fc.oneof(fc.integer({ min: 0, max: 40 }), fc.integer({ min: 0, max: 1100 })),
    dice: fc.constantFrom(...ALL_THROWS),
  }),
  { minLength: 80, maxLength: 120 },
);

const total = (amounts: number[]) => amounts.reduce((sum, amount) => sum + amount, 0);

/** What no sequence of moves may bring about. */
function faultsIn(state: CasinoState) {
  return present(state).flatMap(({ chips, bets }) => [
    ...(Number.isSafeInteger(chips) && chips >= 0 ? [] : [`${chips} chips in hand`]),
    ...stakes(bets).filter(
      ([spot, stake]) =>
        !Number.isSafeInteger(stake) ||
        stake < MIN_BET ||
        (BETS[spot].behind && stake > maxOdds(bets, spot, state.point)),
    ),
  ]);
}

test('chips change hands only as the account of a throw says, or as a forfeited contract', async () => {
  await fc.assert(
    fc.property(steps, (script) => {
      let state = casino(SEATS);
      const ledger = new Map(SEATS.map((seat) => [seat, 1000]));
      const book = (seat: number, net: number) => ledger.set(seat, (ledger.get(seat) ?? 0) + net);

      for (const { action, seat, choice, amount, dice } of script) {
        if (rules.next(state).kind === 'over') break;
        const player = bettorAt(state, seat);
        if (!player) {
          state = join(state, seat, rules.score(state, seat));
        } else if (action === 'throw') {
          state = shoot(state, dice);
          for (const { seat, settled } of state.players) {
            book(seat, total(settled.map(({ net }) => net)));
          }
        } else if (action === 'move') {
          const moves = rules.moves(state, seat).filter((move) => move !== 'roll');
          const move = moves[choice % moves.length]?.replace(/ 5$/, ` ${amount}`);
          if (move && !refusal(state, seat, move)) state = play(state, seat, move);
        } else if (choice % 4 === 0) {
          const contracts = stakes(player.bets).filter(([spot]) => isContract(spot, state.point));
          book(seat, -total(contracts.map(([, stake]) => stake)));
          state = leave(state, seat);
        }
        expect(SEATS.map((seat) => rules.score(state, seat))).toEqual([...ledger.values()]);
        expect(faultsIn(state)).toEqual([]);
      }
    }),
  );
});
