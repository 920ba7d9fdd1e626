import type { Choice } from '../openings/catalog.ts';
import { type ChoiceStep, isInOpening, stepOf, zoneOf } from '../openings/machine.ts';
import { colourAt } from '../position.ts';
import { type GomokuState, gomokuRules, seatToMove } from '../rules.ts';
import { type Budget, shareOf } from './budget.ts';
import { SCORE_UNIT } from './evaluation.ts';
import { levelStone, pointsWithin, promising, type Rated, rate } from './opening-points.ts';
import type { Random } from './random.ts';
import { boardOf } from './setup.ts';
import { think } from './think.ts';

/** Offers come up to ten in a row, so each gets this much of a move's budget. */
const OFFER_SHARE = 1 / 4;
/** Offering gives up the last choice of colour, which is worth about this much. */
const LAST_CHOICE = SCORE_UNIT / 2;

/** Black's score if it makes that many offers: White will leave it the worst of them. */
function offersScorer(state: GomokuState, budget: Budget): (count: number) => number {
  const fifths = rate(state, promising(state), budget);
  return (count) => fifths[count - 1]?.score ?? -Infinity;
}

function blackScore(state: GomokuState, budget: Budget): number {
  if (state.offerCount) return offersScorer(state, budget)(state.offerCount);
  const { score } = think(boardOf(state), budget);
  return colourAt(state.moves.length) === 'black' ? score : -score;
}

/** Gives the worth of each of a step's choices to the player who has to choose. */
function choiceScorer(
  state: GomokuState,
  { by, choices }: ChoiceStep,
  budget: Budget,
): (choice: Choice) => number {
  if (!Object.values(choices).some(({ offers }) => offers)) {
    const kept = (by === 'black' ? 1 : -1) * blackScore(state, budget);
    return ({ swaps }) => (swaps ? -kept : kept);
  }
  const scoreWith = offersScorer(state, budget);
  // White names a number and then the opponent picks a colour, so a level one is best.
  if (by === 'white') return ({ offers = 1 }) => -Math.abs(scoreWith(offers));
  // Whoever gives Black away lets the opponent place stone 5, and then picks a colour.
  return ({ offers, swaps }) => (offers ? scoreWith(offers) : swaps ? LAST_CHOICE : -LAST_CHOICE);
}

function bestChoice(state: GomokuState, step: ChoiceStep, budget: Budget): string {
  const scoreOf = choiceScorer(state, step, budget);
  const scored = Object.entries(step.choices).map(([move, choice]) => ({
    move,
    score: scoreOf(choice),
  }));
  // The earliest of equals, which leaves out Swap2's `add`.
  return scored.reduce((best, next) => (next.score > best.score ? next : best)).move;
}

/** The move that an opening asks for, or null where it has no say. */
export function chooseInOpening(state: GomokuState, budget: Budget, random: Random): string | null {
  if (!isInOpening(state)) return null;
  const step = stepOf(state);
  const zone = zoneOf(state);
  const legal = gomokuRules.moves(state, seatToMove(state));
  const [only] = legal;
  if (only && (legal.length === 1 || zone?.side === 1)) return only;

  switch (step?.kind) {
    case 'choice':
      return bestChoice(state, step, budget);
    case 'stones':
      return levelStone(state, budget, random, zone && legal);
    case 'offer':
      return (rate(state, promising(state, legal), shareOf(budget, OFFER_SHARE))[0] as Rated).point;
    case 'pick':
      return (rate(state, legal, budget).at(-1) as Rated).point;
    default: {
      // A stone that has to keep its distance stands as close as it may.
      const rim = pointsWithin(state, (zone?.side ?? 0) + 2, zone);
      const points = rim.filter((point) => legal.includes(point));
      return (rate(state, points, budget)[0] as Rated).point;
    }
  }
}
