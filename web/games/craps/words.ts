import type { Move } from '../../../core/game.ts';
import { BETS, type Spot } from '../../../core/games/craps/bets.ts';
import type { Bettor, Settlement } from '../../../core/games/craps/bettor.ts';
import { type CasinoState, SKIP } from '../../../core/games/craps/casino.ts';
import { readMove } from '../../../core/games/craps/move.ts';
import type { CrapsState } from '../../../core/games/craps/rules.ts';
import { type Point, sumOf, type Throw, verdictOf } from '../../../core/games/craps/throw.ts';
import { isRefused } from '../../../core/refusal.ts';
import { t } from './strings/index.ts';

export function betName(spot: Spot): string {
  const { kind, dont, number, behind } = BETS[spot];
  if (behind) return t().oddsOn(betName(behind));
  const name = dont ? t().dontBets[kind as 'pass' | 'come'] : t().bets[kind];
  return number ? `${name} ${number}` : name;
}

export function pointName(point: Point | null): string {
  return point ? t().point(point) : t().comeOut;
}

/** In the casino some win while others lose, so the verdict names the bet that it is about. */
function verdictName(thrown: Throw, mode: CrapsState['mode']): string {
  const names = mode === 'casino' ? t().lineVerdicts : t().verdicts;
  return names[verdictOf(sumOf(thrown), thrown.point)];
}

export function throwName(thrown: Throw, mode: CrapsState['mode']): string {
  return `${sumOf(thrown)} · ${verdictName(thrown, mode)}`;
}

export function signed(net: number): string {
  return net < 0 ? `−${-net}` : `+${net}`;
}

function settlementText({ spot, stake, outcome, net }: Settlement, thrown: Throw): string {
  const figure = outcome === 'moved' ? sumOf(thrown) : outcome === 'returned' ? stake : net;
  return `${betName(spot)} ${t().outcomes[outcome]} ${Math.abs(figure)}`;
}

export function netOf({ settled }: Bettor): number {
  return settled.reduce((total, { net }) => total + net, 0);
}

export function accountOf({ settled }: Bettor, { last }: CasinoState): string {
  return last ? settled.map((settlement) => settlementText(settlement, last)).join(' · ') : '';
}

export function label({ move: text }: Move): string {
  if (text === SKIP) return t().skipped;
  const move = readMove(text);
  if (isRefused(move)) return text;
  if (move.type === 'bet') return `${betName(move.spot)} +${move.amount}`;
  if (move.type !== 'down') return t()[move.type];
  return move.spot === 'all' ? t().takeDown : `${t().takeDown} · ${betName(move.spot)}`;
}

export function narrate(move: Move, name: string, after: CrapsState): string {
  const { last, mode, point } = after;
  if (!move.dice || !last) return `${name}: ${label(move)}`;
  const [first = 0, second = 0] = move.dice;
  return `${t().threw(name, first, second, verdictName(last, mode))} ${pointName(point)}.`;
}
