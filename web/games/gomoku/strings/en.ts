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

  guide: {
    rule: 'Rule',
    size: 'Board',
    opening: 'Opening',
    openings: { centre: 'Centre', free: 'Free', swap2: 'Swap2' },
    basics: 'Take turns placing a stone on an empty point. Rows, columns and diagonals all count.',
    wins: {
      freestyle: 'Five or more in a row win.',
      standard: 'Exactly five in a row win; six or more do not.',
      renju: 'Five in a row win, but some moves are forbidden to Black.',
    },
    starts: {
      centre: 'Black starts in the centre.',
      free: 'Black starts anywhere.',
      swap2:
        'One player places three stones. The other picks a colour, or adds two stones and lets the first pick.',
    },
    fromPosition:
      'The game starts from a prepared position. Whoever starts has the colour that is to move.',
    renju:
      'Unless it makes exactly five, a black stone may not make six in a row, two fours or two open threes. Such points are marked ×. White also wins with six or more. You may pass; two passes in a row draw.',
    controls:
      'Click a point. On a touch screen, tap once to aim and again to place. With a keyboard, Tab to the board, move with the arrow keys and press Enter, or type a move such as h8.',
    hints:
      'Hints mark the points where the other side threatens to make five (4) or an open four (3).',
  },

  analysis: {
    evaluate: 'Evaluation and best line',
    local: 'Your own browser works this out. The players do not see it.',
    thinking: 'Thinking…',
    failed: 'The engine could not run. Check the connection and reload the page.',
    chances: (black: number) => `Black ${black}% · White ${100 - black}%`,
    winsIn: (colour: string, moves: number) => `${colour} wins in ${moves}`,
    hasWon: (colour: string) => `${colour} has won`,
    bestLine: (moves: string) => `Best line: ${moves}`,
    graph: 'Winning chances by move',
    reviewing: 'Going through the game…',
    noFindings: 'The engine found no losing move and no missed win.',
    move: (number: number, colour: string, point: string) =>
      `Move ${number}, ${colour}’s ${point},`,
    losingMove: (move: string) => `${move} lost the game.`,
    better: (point: string) => ` Better was ${point}.`,
    missedWin: (move: string, point: string, moves: number) =>
      `${move} missed a forced win in ${moves} with ${point}.`,
    study: 'Open on the study board',
  },

  save: {
    download: 'Download',
    moveList: 'Move list',
    picture: 'Picture',
    notInPsq: {
      pass: 'PSQ cannot hold a pass. SGF and the move list can.',
      setup: 'PSQ cannot hold set-up stones. SGF and the move list can.',
    },
  },
};
