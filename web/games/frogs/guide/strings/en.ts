export default {
  level: 'Level',
  goal: 'Swap the two groups: bring every frog to the far end of the row. Par is the fewest moves that can do it.',
  moving:
    'Tap a frog. It steps onto the free stone ahead, or jumps over one frog or rock onto a free stone. It never goes back, and never lands on a rock.',
  racing:
    'With company it is a race, with no hints: the first to finish wins. Your best times stay on this device, and a go with a hint does not count.',
  stoneKeys: 'Stones 1 to 11',
};
