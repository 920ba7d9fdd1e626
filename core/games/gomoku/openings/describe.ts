import { colourAt } from '../position.ts';
import { type OpeningState, stepOf, zoneOf } from './machine.ts';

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
