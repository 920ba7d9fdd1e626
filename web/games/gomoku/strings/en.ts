import { gomokuRefusals } from '../../../../core/games/gomoku/refusals.ts';

export default {
  refusals: gomokuRefusals,
  reasons: { five: 'Five in a row', 'full-board': 'The board is full', passes: 'Both passed' },
  bots: {
    beginner: 'Beginner',
    casual: 'Casual',
    club: 'Club',
    expert: 'Expert',
    master: 'Master',
  },
  moveExample: 'h8',
  rules: { freestyle: 'Freestyle', standard: 'Standard', renju: 'Renju' },
  colours: { black: 'Black', white: 'White' },
  board: 'Board. Arrow keys move, Enter places a stone.',
  point: {
    last: 'last move',
    winning: 'winning line',
    four: 'blocks a four',
    three: 'blocks an open three',
  },
  fouls: {
    overline: 'forbidden: overline',
    'double-four': 'forbidden: double four',
    'double-three': 'forbidden: double three',
  },
  numbers: 'Numbers',
  hints: 'Hints',
  place: (point: string) => `Place on ${point}`,
  tapAgain: (point: string) => `${point} chosen. Tap it again to place the stone.`,
  moves: { black: 'Take Black', white: 'Take White', add: 'Add two', pass: 'Pass' },
  placed: (name: string, colour: string, point: string) => `${name}: ${colour} on ${point}.`,
  did: {
    black: (name: string) => `${name} takes Black.`,
    white: (name: string) => `${name} takes White.`,
    add: (name: string) => `${name} will add two stones.`,
    pass: (name: string) => `${name} passes.`,
  },
  prompts: {
    centre: 'Start in the centre',
    black: 'Place a black stone',
    white: 'Place a white stone',
    choose: 'Choose your colour',
    passed: 'The other side passed. A second pass draws.',
  },
  swap2: {
    propose: (name: string) =>
      `${name} places black, white, black. Keep it even: the other player picks a colour.`,
    answer: (name: string) =>
      `${name} picks a colour, or adds two stones and hands the pick back. White moves next.`,
    extend: (name: string) =>
      `${name} adds a white and a black stone. Then the other player picks a colour.`,
    decide: (name: string) => `${name} picks a colour. White moves next.`,
  },
};
