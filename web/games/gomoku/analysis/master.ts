import type { GomokuState } from '../../../../core/games/gomoku/rules.ts';
import type { BrowserBot } from '../../board.ts';
import { askEngine } from './engine.ts';

const THINKING_MS = 1200;

const master: BrowserBot<GomokuState> = ({ state, signal }) =>
  askEngine({ state, limitMs: THINKING_MS, seed: Math.floor(Math.random() * 2 ** 31) }, signal);

export default master;
