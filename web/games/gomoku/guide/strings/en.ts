export default {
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
};
