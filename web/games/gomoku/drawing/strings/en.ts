export default {
  toolbar: 'What a click on the board does',
  tools: {
    move: 'Play moves',
    circle: 'Circle',
    square: 'Square',
    triangle: 'Triangle',
    cross: 'Cross',
    label: 'Label',
    arrow: 'Arrow',
    black: 'Set up black stones',
    white: 'Set up white stones',
  },
  arrow: { start: 'Arrow from…', end: 'Arrow to…' },
  arrowTo: (point: string) => `Arrow to ${point}`,
  clearMarks: 'Clear marks',
  stepBack: 'Take back a stone',
  tooManyMarks: (most: number) => `A board holds ${most} marks. Remove one first.`,
};
