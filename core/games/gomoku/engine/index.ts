export { type Analysis, analyse } from './analysis.ts';
export type { Budget } from './budget.ts';
export { chooseMove } from './player.ts';
export { tableFor } from './think.ts';
