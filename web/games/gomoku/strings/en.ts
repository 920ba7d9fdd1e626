import type { Colour } from '../../../../core/games/gomoku/position.ts';
import { gomokuRefusals } from '../../../../core/games/gomoku/refusals.ts';

const colours = { black: 'Black', white: 'White' };
const points = (count: number): string => (count === 1 ? '1 point' : `${count} points`);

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
  openings: {
    centre: 'Centre',
    free: 'Free',
    pro: 'Pro',
    'long-pro': 'Long Pro',
    swap: 'Swap',
    swap2: 'Swap2',
    'taraguchi-10': 'Taraguchi-10',
    'soosyrv-8': 'Soosyrv-8',
  },
  colours,
  board: 'Board. Arrow keys move, Enter places a stone.',
  point: {
    last: 'last move',
    winning: 'winning line',
    four: 'blocks a four',
    three: 'blocks an open three',
    inside: 'allowed',
    outside: 'too near the centre',
    offer: (number: number) => `offer ${number}`,
    equivalent: (number: number) => `same as offer ${number}`,
  },
  fouls: {
    overline: 'forbidden: overline',
    'double-four': 'forbidden: double four',
    'double-three': 'forbidden: double three',
  },
  numbers: 'Numbers',
  hints: 'Hints',
  place: (point: string) => `Place on ${point}`,
  tapAgain: (point: string) => `${point} chosen. Tap it again to confirm.`,
  moves: {
    black: 'Take Black',
    white: 'Take White',
    add: 'Add two',
    pass: 'Pass',
    swap: 'Swap',
    keep: 'Keep',
  },
  keep: { black: 'Keep Black', white: 'Keep White' },
  offerCount: (count: number) => (count === 1 ? '1 offer' : `${count} offers`),
  offer: (point: string) => `Offer ${point}`,
  pick: (point: string) => `Pick ${point}`,
  placed: (name: string, colour: string, point: string) => `${name}: ${colour} on ${point}.`,
  did: {
    black: (name: string) => `${name} takes Black.`,
    white: (name: string) => `${name} takes White.`,
    add: (name: string) => `${name} will add two stones.`,
    pass: (name: string) => `${name} passes.`,
    keep: (name: string, colour: Colour) => `${name} keeps ${colours[colour]}.`,
    declare: (name: string, count: number) =>
      `${name}: Black will offer ${points(count)} for stone 5.`,
    offer: (name: string, point: string) => `${name} offers ${point}.`,
    pick: (name: string, point: string) => `${name} picks ${point} for stone 5.`,
  },
  prompts: {
    outside: 'Play outside the shaded square',
    declare: 'Choose the number of offers',
    offer: 'Offer a point for stone 5',
    pick: 'Pick the offer that stays',
    centre: 'Start in the centre',
    black: 'Place a black stone',
    white: 'Place a white stone',
    choose: 'Choose your colour',
    passed: 'The other side passed. A second pass draws.',
  },
  steps: {
    propose: (name: string) =>
      `${name} places black, white, black. Keep it even: the other player picks a colour.`,
    answer: (name: string) =>
      `${name} picks a colour, or adds two stones and hands the pick back. White moves next.`,
    extend: (name: string) =>
      `${name} adds a white and a black stone. Then the other player picks a colour.`,
    decide: (name: string) => `${name} picks a colour. White moves next.`,
    pro: (side: number) =>
      `Black starts in the centre. Its second stone must go outside the central ${side}×${side} square.`,
    stone: (name: string, colour: Colour) =>
      `${name} places a ${colour} stone. Then the other player may swap colours.`,
    within: (side: number) =>
      side === 1
        ? ' This stone goes in the centre.'
        : ` This stone goes in the ${side}×${side} square.`,
    swap: (name: string, held: Colour) => `${name} may keep ${colours[held]} or swap colours.`,
    next: (colour: Colour) => ` ${colours[colour]} moves next.`,
    thenOffers: (count: number) =>
      ` Then Black offers ${points(count)} for stone 5, and White picks one.`,
    swapOrOffer: (name: string) =>
      `${name} picks a colour, with one more swap after stone 5. Or stays Black, and offers 10 points for that stone.`,
    beforeDeclaring: (name: string) =>
      `${name} places a white stone anywhere, then says how many points Black must offer for stone 5.`,
    declare: (name: string) =>
      `${name} says how many points Black must offer for stone 5. More is harder for Black, but a swap follows.`,
    offer: (name: string, number: number, count: number) =>
      `${name} offers point ${number} of ${count} for stone 5. White will pick one. A mirror image (=) counts as the same point.`,
    pick: (name: string) =>
      `${name} picks the offer that stays as Black’s stone. The others go. White moves next.`,
  },

  guide: {
    rule: 'Rule',
    size: 'Board',
    opening: 'Opening',
    gists: {
      centre: 'the classic start',
      free: 'start anywhere',
      pro: 'holds Black back',
      'long-pro': 'holds Black back more',
      swap: 'one sets up, one picks',
      swap2: 'for tournaments',
      'taraguchi-10': 'tournament renju',
      'soosyrv-8': 'tournament renju',
    },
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
      pro: 'Black starts in the centre, and its second stone goes outside the central 5×5 square.',
      'long-pro':
        'Black starts in the centre, and its second stone goes outside the central 7×7 square.',
      swap: 'One player places three stones, and the other picks a colour.',
      'taraguchi-10':
        'The first five stones go in a growing central square, and after each the other player may swap colours. Instead of placing the fifth, Black may offer ten points for White to pick from.',
      'soosyrv-8':
        'One player places three stones, and the other may swap colours. White places the fourth and names a number. After another chance to swap, Black offers that many points for the fifth, and White picks one.',
    },
    fromPosition:
      'The game starts from a prepared position. Whoever starts has the colour that is to move.',
    renju:
      'Unless it makes exactly five, a black stone may not make six in a row, two fours or two open threes. Such points are marked ×. White also wins with six or more. After the first three moves you may pass; two passes in a row draw.',
    controls:
      'Click a point. On a touch screen, tap once to aim and again to place. With a keyboard, Tab to the board, move with the arrow keys and press Enter, or type a move such as h8.',
    hints:
      'Hints mark the points where the other side threatens to make five (4) or an open four (3).',
  },

  analysis: {
    evaluate: 'Evaluation and best moves',
    local: 'Your own browser works this out. The players do not see it.',
    thinking: 'Thinking…',
    failed: 'The engine could not run. Check the connection.',
    chances: (black: number) => `Black ${black}% · White ${100 - black}%`,
    winsIn: (colour: string, moves: number) => `${colour} wins in ${moves}`,
    hasWon: (colour: string) => `${colour} has won`,
    inOpening: 'Judged as if play were free. Moves are suggested after the opening.',
    bestMoves: 'Best moves',
    graph: 'Winning chances by move',
    reviewing: 'Going through the game…',
    noFindings: 'The engine found no losing move and no missed win.',
    move: (number: number, player: string, point: string) =>
      `Move ${number}, ${player}’s ${point},`,
    losingMove: (move: string) => `${move} lost the game.`,
    better: (point: string) => ` Better was ${point}.`,
    missedWin: (move: string, moves: number) => `${move} missed a forced win in ${moves}.`,
    tryAgain: 'Try again',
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
