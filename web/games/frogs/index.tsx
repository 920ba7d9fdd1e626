import { levelOf } from '../../../core/games/frogs/levels.ts';
import { isStuck, landing } from '../../../core/games/frogs/row.ts';
import {
  type FrogsOptions,
  type FrogsState,
  frogsRules,
  pondOf,
} from '../../../core/games/frogs/rules.ts';
import type { Move } from '../../../core/table/view.ts';
import type { GameUi } from '../board.ts';
import { Board } from './board.tsx';
import { levelName, t } from './strings/index.ts';

function label({ move }: Move): string {
  return move === 'undo' || move === 'restart' ? t()[move] : t().stone(Number(move));
}

function narrate(made: Move, name: string, after: FrogsState, before: FrogsState): string {
  const from = Number(made.move) - 1;
  const to = landing(pondOf(before, made.seat)?.row ?? '', from);
  if (to === undefined) return `${name}: ${label(made)}`;
  const stuck = isStuck(pondOf(after, made.seat)?.row ?? '') ? t().stuck : '';
  return `${name}: ${t().hopped(from + 1, to + 1)} ${stuck}`;
}

function badge(state: FrogsState, seat: number): string {
  const frogs = levelOf(state.level).row.replace(/[^<>]/g, '').length;
  return `${frogsRules.score(state, seat)}/${frogs}`;
}

export default {
  rules: frogsRules,
  Board,
  words: t,
  summary: ({ level }) => levelName(level),
  badge,
  label,
  narrate,
  prompt: (state) => (state.race ? t().racePrompt : t().soloPrompt),
  guide: () => import('./guide/index.tsx'),
} satisfies GameUi<FrogsOptions, FrogsState>;
