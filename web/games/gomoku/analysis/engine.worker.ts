import { analyse, chooseMove, tableFor } from '../../../../core/games/gomoku/engine/index.ts';
import type { Position } from '../../../../core/games/gomoku/position.ts';
import type { GomokuState } from '../../../../core/games/gomoku/rules.ts';

export type EngineRequest =
  | { readonly position: Position; readonly nodes: number; readonly except: readonly string[] }
  | { readonly state: GomokuState; readonly limitMs: number; readonly seed: number };

/** What Master has learnt. Each move's search starts from the last one's. */
let memory: { readonly variant: string; readonly table: ReturnType<typeof tableFor> } | undefined;

function play(state: GomokuState, limitMs: number, seed: number): string {
  const budget = { time: { now: () => performance.now(), limitMs } };
  const variant = `${state.rule} ${state.size}`;
  if (memory?.variant !== variant) memory = { variant, table: tableFor(budget) };
  return chooseMove(state, budget, seed, memory.table);
}

addEventListener('message', ({ data }: MessageEvent<EngineRequest>) => {
  if ('position' in data) {
    postMessage(analyse(data.position, { nodes: data.nodes }, data.except));
  } else {
    postMessage(play(data.state, data.limitMs, data.seed));
  }
});

postMessage('ready');
