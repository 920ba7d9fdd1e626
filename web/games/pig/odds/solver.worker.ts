import { solve } from '../../../../core/games/pig/solver.ts';

const chances = solve();
postMessage(chances, { transfer: [chances.buffer] });
