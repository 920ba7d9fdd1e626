export const SIZE = 15;
export const CELLS = SIZE * SIZE;

const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

/** The rules that the peers' rooms share. A board holds 0 for empty, or a seat's number plus 1. */
export function isFree(board, cell) {
  return Number.isInteger(cell) && board[cell] === 0;
}

export function makesFive(board, cell) {
  function run(dx, dy) {
    let length = 0;
    let [x, y] = [(cell % SIZE) + dx, Math.floor(cell / SIZE) + dy];
    while (x >= 0 && x < SIZE && board[y * SIZE + x] === board[cell]) {
      length++;
      x += dx;
      y += dy;
    }
    return length;
  }
  return DIRECTIONS.some(([dx, dy]) => run(dx, dy) + run(-dx, -dy) >= 4);
}
