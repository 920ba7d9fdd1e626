import { describe, expect, test } from 'vitest';
import type { Bot } from '../../../../core/game.ts';
import { gomokuBots } from '../../../../core/games/gomoku/bots.ts';
import { chooseMove } from '../../../../core/games/gomoku/engine/index.ts';
import type { GomokuOptions } from '../../../../core/games/gomoku/options.ts';
import {
  type GomokuState,
  gomokuRules,
  LEVELS,
  seatToMove,
} from '../../../../core/games/gomoku/rules.ts';
import { isRefused } from '../../../../core/refusal.ts';
import { play as playOut, start as startWith } from './games.ts';

const master: Bot<GomokuState> = {
  choose: (state, _, seed) => chooseMove(state, { nodes: 300 }, seed),
};
const bots = { ...gomokuBots, master };
const usual: GomokuOptions = { size: 15, rule: 'freestyle', opening: 'centre' };

/** Throws at an illegal move. The seed also says which seat starts. */
function play(options: GomokuOptions, players: Bot<GomokuState>[], seed: number) {
  let state = gomokuRules.start(options, seed % 2 ? [1, 0] : [0, 1]);
  while (!state.result) {
    const seat = seatToMove(state);
    const move = players[seat]?.choose(state, seat, seed) ?? '';
    const played = gomokuRules.play(state, seat, move, 0);
    if (isRefused(played)) throw new Error(`${move} was refused after ${state.moves.join(' ')}`);
    state = played.state;
  }
  return { moves: state.moves, ...state.result };
}

test.each<GomokuOptions>([
  { size: 8, rule: 'standard', opening: 'swap2' },
  { size: 8, rule: 'freestyle', opening: 'centre' },
  { size: 20, rule: 'freestyle', opening: 'swap2' },
  { size: 15, rule: 'renju', opening: 'swap2' },
  { size: 15, rule: 'renju', opening: 'free', position: 'pass a1' },
  { size: 8, rule: 'freestyle', opening: 'long-pro' },
  { size: 15, rule: 'standard', opening: 'pro' },
  { size: 9, rule: 'freestyle', opening: 'swap' },
  { size: 15, rule: 'renju', opening: 'taraguchi-10' },
  { size: 15, rule: 'renju', opening: 'soosyrv-8' },
])('every level plays a whole game legally: %o', (options) => {
  for (const [seed, level] of LEVELS.entries()) {
    expect(['five', 'full-board', 'passes']).toContain(
      play(options, [bots[level], bots[level]], seed).reason,
    );
  }
});

test.each(LEVELS)('%s answers a Swap2 offer with a colour', (level) => {
  const start = gomokuRules.start({ ...usual, opening: 'swap2' }, [0, 1]);
  const lopsided = { ...start, moves: ['h8', 'a1', 'h9'] };
  expect(bots[level].choose({ ...lopsided, phase: 'answer' }, 1, 1)).toBe('black');
});

test.each(LEVELS)('%s places both stones of `add`, and answers them with a colour', (level) => {
  const start = gomokuRules.start({ ...usual, opening: 'swap2' }, [0, 1]);
  let state: GomokuState = { ...start, moves: ['h8', 'a1', 'h9'], phase: 'extend' };
  for (const phase of ['extend', 'decide']) {
    const played = gomokuRules.play(state, 1, bots[level].choose(state, 1, 1), 0);
    if (isRefused(played)) throw new Error(played.error.message);
    state = played.state;
    expect(state.phase).toBe(phase);
  }
  expect(bots[level].choose({ ...state, moves: ['h8', 'a1', 'h9', 'o1', 'i8'] }, 0, 1)).toBe(
    'black',
  );
  expect(bots[level].choose({ ...state, moves: ['a1', 'h8', 'o1', 'h9', 'a15'] }, 0, 1)).toBe(
    'white',
  );
});

describe.each([...LEVELS, 'searching'])('in an opening, %s', (level) => {
  const choose = (opening, moves) => {
    const state = playOut(startWith({ opening }), moves);
    return bots[level]?.choose(state, seatToMove(state), 1) ?? chooseMove(state, { nodes: 8000 });
  };
  const WEAK_WHITE = 'h8 i9 h9 keep a1';

  test.each([
    ['takes the better colour', 'swap', 'h8 a1 h9', 'swap'],
    ['keeps the better colour', 'swap', 'a1 h8 o15', 'keep'],
    ['keeps Black with one good fifth move', 'soosyrv-8', `${WEAK_WHITE} offer1`, 'keep'],
    ['asks for many offers when Black is far ahead', 'soosyrv-8', WEAK_WHITE, 'offer 8'],
    ['offers ten when all are good', 'taraguchi-10', 'h8 keep i9 keep h9 keep k5', 'offer'],
    ['picks the worst offer', 'soosyrv-8', 'h8 h9 h10 keep i9 offer3 keep g9 o1 i8', 'o1'],
    ['stays White after a bad fifth', 'taraguchi-10', 'h8 keep h9 keep f6 keep i9 keep l4', 'keep'],
  ])('%s', (_, opening, moves, expected) => {
    expect(choose(opening, moves)).toBe(expected);
  });

  test('stays as near as Long Pro allows', () => {
    expect(choose('long-pro', 'h8 h9')).toMatch(/^([dl]([4-9]|1[0-2])|[d-l](4|12))$/);
  });
});

test.each([
  ['casual', 'beginner'],
  ['club', 'casual'],
  ['expert', 'club'],
] as const)('%s beats %s in three games out of four', (better, worse) => {
  const games = Array.from({ length: 60 }, (_, seed) =>
    play(usual, [bots[better], bots[worse]], seed),
  );
  expect(games.filter(({ winners }) => winners[0] === 0).length).toBeGreaterThanOrEqual(45);
});

test.each(Object.entries(gomokuBots))('%s varies with the seed, and only with it', (_, bot) => {
  const games = [0, 2, 4, 6, 0].map((seed) => play(usual, [bot, bot], seed).moves.join());
  expect(new Set(games).size).toBe(4);
  expect(games[4]).toBe(games[0]);
});
