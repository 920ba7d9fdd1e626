import { stakes } from './bets.ts';
import { type Bettor, type Settlement, worth } from './bettor.ts';
import { type CasinoState, present } from './casino.ts';
import { type ClassicState, roundOf } from './classic.ts';
import type { CrapsState } from './rules.ts';
import { sumOf, type Throw, verdictOf } from './throw.ts';

function drawThrow(thrown: Throw, names: readonly string[]): string {
  const sum = sumOf(thrown);
  const verdict = verdictOf(sum, thrown.point);
  const dice = thrown.dice.map((face) => `[${face}]`).join('');
  return `${names[thrown.shooter]} threw ${dice} = ${sum}: ${verdict === 'again' ? 'roll again' : verdict}`;
}

function drawClassic(state: ClassicState, names: readonly string[]): string[] {
  return [
    `Round ${Math.min(roundOf(state), state.rounds)} of ${state.rounds}`,
    ...state.players
      .filter(({ left }) => !left)
      .map(({ seat, wins, losses }) => `${names[seat]}: won ${wins}, lost ${losses}`),
  ];
}

function drawSettlement({ spot, stake, outcome, net }: Settlement): string {
  return outcome === 'moved' ? `${spot} moved` : `${spot} ${outcome} ${Math.abs(net) || stake}`;
}

function drawBettor(player: Bettor, names: readonly string[]): string[] {
  const list = (title: string, items: string[]): string[] =>
    items.length ? [`  ${title}: ${items.join(', ')}`] : [];
  const bets = stakes(player.bets).map(([spot, stake]) => `${spot} ${stake}`);
  return [
    `${names[player.seat]}: ${worth(player)} chips, ${player.chips} in hand`,
    ...list('bets', bets),
    ...list('last throw', player.settled.map(drawSettlement)),
  ];
}

function drawCasino(state: CasinoState, names: readonly string[]): string[] {
  const betting = state.betting.map((seat) => names[seat]).join(', ');
  return [
    ...present(state).flatMap((player) => drawBettor(player, names)),
    betting
      ? `Still betting ("done" when ready): ${betting}`
      : `${names[state.shooter]} has the dice`,
  ];
}

export function draw(state: CrapsState, names: readonly string[]): string[] {
  return [
    ...(state.last ? [drawThrow(state.last, names)] : []),
    state.point ? `The point is ${state.point}` : 'Come-out: no point yet',
    ...(state.mode === 'casino' ? drawCasino(state, names) : drawClassic(state, names)),
  ];
}
