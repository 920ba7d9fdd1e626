import { analyse, chooseMove } from '../../../../core/games/gomoku/engine/index.ts';
import type { Position } from '../../../../core/games/gomoku/position.ts';
import type { GomokuState } from '../../../../core/games/gomoku/rules.ts';

export type EngineRequest =
  | { readonly position: Position; readonly nodes: number; readonly except: readonly string[] }
  | { readonly state: GomokuState; readonly limitMs: number; readonly seed: number };

addEventListener('message', ({ data }: MessageEvent<EngineRequest>) => {
  if ('position' in data) {
    postMessage(analyse(data.position, { nodes: data.nodes }, data.except));
  } else {
    const time = { now: () => performance.now(), limitMs: data.limitMs };
    postMessage(chooseMove(data.state, { time }, data.seed));
  }
});

postMessage('ready');
