import type { Move } from '../../../core/game.ts';
import { OPENING_RULES } from '../../../core/games/gomoku/openings/catalog.ts';
import { colourAfter, stepOf, zoneOf } from '../../../core/games/gomoku/openings/machine.ts';
import { PASS } from '../../../core/games/gomoku/points.ts';
import { colourAt } from '../../../core/games/gomoku/position.ts';
import type { GomokuState } from '../../../core/games/gomoku/rules.ts';
import { textFor } from '../../i18n/strings/index.ts';
import { t } from './strings/index.ts';

/** Explains the opening's present step to everyone. `name` is the player to move. */
export function captionOf(state: GomokuState, name: string): string | undefined {
  const { opening, phase, moves, offerCount, offers = [] } = state;
  const { steps } = t();
  const step = stepOf(state);
  const zone = zoneOf(state);
  const colour = colourAt(moves.length);
  if (!step) {
    // It stands from the first stone, so that the board does not change size twice.
    const third = OPENING_RULES[opening].zones?.[3];
    return third && moves.length < 3 ? steps.pro(third.side) : undefined;
  }
  if (phase === 'answer' || phase === 'extend' || phase === 'decide' || phase === 'declare') {
    return steps[phase](name);
  }
  switch (step.kind) {
    case 'offer':
      return steps.offer(name, offers.length + 1, offerCount ?? 0);
    case 'pick':
      return steps.pick(name);
    case 'choice':
      if (step.choices.offer) return steps.swapOrOffer(name);
      return (
        steps.swap(name, step.by) + (offerCount ? steps.thenOffers(offerCount) : steps.next(colour))
      );
    case 'stones': {
      if (step.next === 'declare') return steps.beforeDeclaring(name);
      const task = phase === 'propose' ? steps.propose(name) : steps.stone(name, colour);
      return zone ? task + steps.within(zone.side) : task;
    }
  }
}

/** Tells the player to move what is due, where "Your turn" would not be enough. */
export function promptOf(state: GomokuState): string | null {
  const { phase, moves, given } = state;
  const { prompts } = t();
  const kind = stepOf(state)?.kind;
  const zone = zoneOf(state);
  if (kind === 'choice') return phase === 'declare' ? prompts.declare : prompts.choose;
  if (kind === 'offer' || kind === 'pick') return prompts[kind];
  if (zone?.side === 1) return prompts.centre;
  if (kind) return prompts[colourAt(moves.length)];
  if (zone) return prompts.outside;
  return moves.length > given && moves.at(-1) === PASS ? prompts.passed : null;
}

/** How many offers a move such as `offer 5` asks for. Taraguchi-10 has no need to say. */
function countIn(move: string): number | undefined {
  return move.startsWith('offer') ? Number(move.slice('offer '.length)) || 10 : undefined;
}

export function labelOf({ move }: Pick<Move, 'move'>): string {
  const count = countIn(move);
  return count ? t().offerCount(count) : (textFor(t().moves, move) ?? move);
}

export function narrate(
  { move }: Move,
  name: string,
  _after: GomokuState,
  before: GomokuState,
): string {
  const { did, placed, colours } = t();
  const step = stepOf(before);
  if (move === PASS || move === 'add') return did[move](name);
  if (step?.kind === 'offer' || step?.kind === 'pick') return did[step.kind](name, move);
  const choice = step?.kind === 'choice' && step.choices[move];
  if (!choice) return placed(name, colours[colourAt(before.moves.length)], move);
  if (choice.offers) return did.declare(name, choice.offers);
  const colour = colourAfter(step, choice);
  return move === 'keep' ? did.keep(name, colour) : did[colour](name);
}
