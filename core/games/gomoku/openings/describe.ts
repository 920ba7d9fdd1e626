import { colourAt } from '../position.ts';
import { colourAfter, type OpeningState, stepOf, zoneOf } from './machine.ts';

/** What the opening asks of the side to move, in a line of English with the moves to type. */
export function describeStep(state: OpeningState): string | null {
  const { moves, offerCount, offers = [] } = state;
  const step = stepOf(state);
  const zone = zoneOf(state);
  switch (step?.kind) {
    case 'choice': {
      const due = offerCount ? ` (fifth moves to offer: ${offerCount})` : '';
      return `choose ${Object.keys(step.choices).join(', ')}${due}`;
    }
    case 'offer':
      return `offer fifth move ${offers.length + 1} of ${offerCount} (* offered, = equivalent)`;
    case 'pick':
      return `pick the fifth move from ${offers.join(' ')}`;
  }
  const stone = `place stone ${moves.length + 1} (${colourAt(moves.length)})`;
  if (!zone) return step ? `${stone} anywhere` : null;
  if (zone.side === 1) return `${stone} in the centre`;
  return `${stone} ${zone.keeps} the central ${zone.side}x${zone.side}`;
}

/** What a legal move did, to follow its player's name. Null for a stone that was simply placed. */
export function describeMove(before: OpeningState, move: string): string | null {
  const step = stepOf(before);
  if (step?.kind === 'offer') return `offers ${move}`;
  if (step?.kind === 'pick') return `picks ${move}`;
  const choice = step?.kind === 'choice' && step.choices[move];
  if (!choice) return null;
  if (move === 'add') return 'adds two stones';
  if (choice.offers) return `sets the number of offers to ${choice.offers}`;
  const colour = colourAfter(step, choice) === 'black' ? 'Black' : 'White';
  return choice.swaps ? `swaps to ${colour}` : `keeps ${colour}`;
}
