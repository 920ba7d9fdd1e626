export default {
  dice: 'Dice',
  round:
    'Everyone throws once a round. The best hand scores a point, and so do all who tie with it.',
  ranking: 'From the best down:',
  ties: 'Within a kind the higher wins: a group by its size, then its face, then the other dice. A straight does not wrap from 6 to 1.',
  end: 'Most points after the last round wins. Alone, you throw for as long as you like.',
  keys: 'Keys: R rolls. Alone, S stops.',
};
