import { pigRefusals } from '../../../../core/games/pig/refusals.ts';

export default {
  refusals: pigRefusals,
  reasons: { target: 'Reached the target', 'last-player': 'Everyone else left' },
  bots: { 'hold-at-20': 'Hold at 20', 'keep-pace': 'Keep pace', optimal: 'Optimal' },
  moveExample: 'roll, hold',
  roll: 'Roll',
  hold: 'Hold',
  rolls: 'Rolls',
  thisTurn: 'this turn',
  firstTo: (target: number): string => `First to ${target}`,
  rolled: (name: string, face: number, total: number): string =>
    `${name} rolled a ${face}: ${total} this turn.`,
  banked: (name: string, points: number): string => `${name} banked ${points}.`,
  bust: (name: string, lost: number): string =>
    `${name} rolled a 1${lost > 0 ? ` and lost ${lost}` : ''}.`,
  scoreIs: (score: number): string => `Score: ${score}.`,
};
