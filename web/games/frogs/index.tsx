import type { Move } from '../../../core/game.ts';
import type { FrogsOptions } from '../../../core/games/frogs/options.ts';
import { landing } from '../../../core/games/frogs/row.ts';
import { type FrogsState, frogsRules, GIVE_UP, pondOf } from '../../../core/games/frogs/rules.ts';
import type { GameUi } from '../board.ts';
import { Board } from './board.tsx';
import { levelName, t } from './strings/index.ts';

function label({ move }: Move): string {
  if (move === GIVE_UP) return t().gaveUp;
  return move === 'undo' || move === 'restart' ? t()[move] : t().stone(Number(move));
}

function narrate(made: Move, name: string, _: FrogsState, before: FrogsState): string {
  const from = Number(made.move) - 1;
  const to = landing(pondOf(before, made.seat)?.row ?? '', from);
  return `${name}: ${to === undefined ? label(made) : t().hopped(from + 1, to + 1)}`;
}

const MILESTONE_PERCENT = 25;

/** Passing a quarter of the way, or falling back behind one. The board itself tells who won. */
function narrateRival(
  { seat }: Move,
  name: string,
  after: FrogsState,
  before: FrogsState,
): string | null {
  const milestone = (state: FrogsState): number =>
    Math.floor(frogsRules.score(state, seat) / MILESTONE_PERCENT);
  const gain = milestone(after) - milestone(before);
  if (gain === 0 || (after.timeMs !== null && before.timeMs === null)) return null;
  return (gain > 0 ? t().rivalAt : t().rivalBackAt)(name, frogsRules.score(after, seat));
}

export default {
  id: 'frogs',
  rules: frogsRules,
  Board,
  strings: t,
  summary: ({ level }) => levelName(level),
  badge: (state, seat) => `${frogsRules.score(state, seat)}%`,
  label,
  narrate,
  narrateRival,
  prompt: (state) => (state.race && state.timeMs === null ? t().racePrompt : t().soloPrompt),
  guide: () => import('./guide/index.tsx'),
} satisfies GameUi<FrogsOptions, FrogsState>;
