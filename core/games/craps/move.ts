import type { Refused } from '../../refusal.ts';
import { SPOTS, type Spot } from './bets.ts';
import { refuse } from './refusals.ts';

export type Move =
  | { readonly type: 'roll' | 'done' }
  | { readonly type: 'bet'; readonly spot: Spot; readonly amount: number }
  | { readonly type: 'down'; readonly spot: Spot | 'all' };

export function spell(move: Move): string {
  if (move.type === 'bet') return `bet ${move.spot} ${move.amount}`;
  return move.type === 'down' ? `down ${move.spot}` : move.type;
}

/** The reverse of `spell`. */
export function readSpelled(text: string): Move {
  const [type, spot, amount] = text.split(' ');
  return { type, spot, amount: Number(amount) } as Move;
}

/** The same for every way of writing one bet: `don't pass line`, `dont-pass`, `odds on come 6`. */
function essence(name: string): string {
  const core = name.replace(/\b(on|the|bet)\b|line|ways?|odds|[-_'’ ]/g, '');
  return name.includes('odds') ? `${core || 'pass'} odds` : core;
}

const SPOTS_BY_ESSENCE = new Map(SPOTS.map((spot) => [essence(spot), spot]));

function spotNamed(name: string): Spot | undefined {
  return SPOTS_BY_ESSENCE.get(essence(name));
}

function readBet(words: readonly string[]): Move | Refused {
  const amountFirst = /^[$-]?\d/.test(words[0] ?? '');
  const amount = words.at(amountFirst ? 0 : -1) ?? '';
  const spot = spotNamed((amountFirst ? words.slice(1) : words.slice(0, -1)).join(' '));
  if (!spot || !/\d/.test(amount)) {
    if (spotNamed(words.join(' '))) return refuse('no-amount');
    return refuse(spot ? 'bad-amount' : 'unknown-bet');
  }
  if (!/^\$?(\d+|\d{1,3}(,\d{3})+)$/.test(amount)) return refuse('bad-amount');
  return { type: 'bet', spot, amount: Number(amount.replace(/\D/g, '')) };
}

/** Reads a tidied move. Whether it may be played is another question. */
export function readMove(text: string): Move | Refused {
  if (/^(r|roll|throw)$/.test(text)) return { type: 'roll' };
  if (/^(d|done|ready)$/.test(text)) return { type: 'done' };
  const [verb = '', ...words] = text.replace(/^take (?=down)| chips\b/g, '').split(' ');
  if (verb === 'bet') return readBet(words);
  if (!/^(down|take|remove)$/.test(verb)) return refuse('unknown-move');
  const name = words.join(' ');
  const spot = name === 'all' ? name : spotNamed(name);
  return spot ? { type: 'down', spot } : refuse('unknown-bet');
}
