export default {
  download: 'Download',
  moveList: 'Move list',
  picture: 'Picture',
  notInPsq: {
    pass: 'PSQ cannot hold a pass. SGF and the move list can.',
    setup: 'PSQ cannot hold set-up stones. SGF and the move list can.',
  },
};
