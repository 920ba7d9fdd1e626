export default {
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
  move: (number: number, colour: string, point: string) => `Move ${number}, ${colour}’s ${point},`,
  losingMove: (move: string) => `${move} lost the game.`,
  better: (point: string) => ` Better was ${point}.`,
  missedWin: (move: string, point: string, moves: number) =>
    `${move} missed a forced win in ${moves} with ${point}.`,
  study: 'Open on the study board',
};
