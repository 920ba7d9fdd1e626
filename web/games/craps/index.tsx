import type { GameUi } from '../board.ts';
import { t } from './strings/index.ts';

export default {
  Board: ({ state }) => <pre>{JSON.stringify(state)}</pre>,
  words: t,
  summary: () => '',
  badge: () => null,
  label: ({ move }) => move,
  narrate: ({ move }, name) => `${name}: ${move}`,
} satisfies Omit<GameUi, 'rules' | 'guide'>;
