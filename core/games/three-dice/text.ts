import { HAND_KINDS, type HandKind, handOf } from './hand.ts';
import { bestOf, type ThreeDiceState, type Throw, throwCount } from './rules.ts';

const GROUPS = ['a pair of', 'three', 'four', 'five', 'six'];

function nameHand(dice: readonly number[]): string {
  const { kind, size, value } = handOf(dice);
  if (kind === 'sum') return `sum of ${value}`;
  return kind === 'straight' ? `straight to ${value}` : `${GROUPS[size - 2]} ${value}s`;
}

function drawDice(dice: readonly number[]): string {
  return `${dice.map((face) => `[${face}]`).join('')} ${nameHand(dice)}`;
}

function drawSolo(state: ThreeDiceState): string[] {
  const [last] = state.previous;
  const kinds: Record<HandKind, string> = {
    alike: state.dice === 3 ? 'three of a kind' : 'all alike',
    straight: 'straight',
    group: state.dice === 3 ? 'pair' : 'group',
    sum: 'sum',
  };
  const counts = HAND_KINDS.toReversed().map((kind) => `${kinds[kind]} ${state.counts[kind]}`);
  return [...(last ? [drawDice(last.dice)] : []), `Plays: ${throwCount(state)}`, counts.join(', ')];
}

export function draw(state: ThreeDiceState, names: readonly string[]): string[] {
  if (state.solo) return drawSolo(state);
  const drawRound = (round: number, throws: readonly Throw[]): string[] => {
    const best = bestOf(throws);
    const drawThrow = ({ seat, dice }: Throw): string =>
      `${best.includes(seat) ? '*' : ' '} ${names[seat]}: ${drawDice(dice)}`;
    return [`Round ${round} of ${state.rounds}`, ...throws.map(drawThrow)];
  };
  return [
    ...(state.round > 1 ? drawRound(state.round - 1, state.previous) : []),
    ...(state.round <= state.rounds ? drawRound(state.round, state.throws) : []),
    `Points: ${state.order.map((seat) => `${names[seat]} ${state.points[seat] ?? 0}`).join(', ')}`,
  ];
}
