import type { Row } from './row.ts';

export interface Level {
  readonly id: string;
  readonly row: Row;
  /** The fewest moves that solve it. */
  readonly par: number;
}

export const CLASSIC: Level = { id: 'classic', row: '>>>.<<<', par: 15 };

/** In rising difficulty: each is less likely than the one before to be solved by blind hopping. */
export const LEVELS: readonly Level[] = [
  CLASSIC,
  { id: '1', row: '>>>>>#...<', par: 20 },
  { id: '2', row: '>>>>...<<<<', par: 32 },
  { id: '3', row: '>>#>>>#...<', par: 22 },
  { id: '4', row: '>>>#>...<<', par: 23 },
  { id: '5', row: '>#>>>..<<<', par: 23 },
  { id: '6', row: '>>.<<<<<', par: 17 },
  { id: '7', row: '>>>>>..<<<', par: 27 },
  { id: '8', row: '>>>.#..<<', par: 19 },
  { id: '9', row: '>>>#>...<#<', par: 24 },
  { id: '10', row: '>>>>..<<<<', par: 28 },
  { id: '11', row: '>>>>.<<<', par: 19 },
  { id: '12', row: '>>>#...<<<', par: 25 },
  { id: '13', row: '>#>>>..<<#<', par: 24 },
  { id: '14', row: '>#>>>..#.<<', par: 24 },
  { id: '15', row: '>>...#<<<<', par: 24 },
  { id: '16', row: '>>>>>..<<<<', par: 33 },
  { id: '17', row: '>>>.<<<<<', par: 23 },
  { id: '18', row: '>>>..#.<<<', par: 26 },
  { id: '19', row: '>>>>.<<<<', par: 24 },
  { id: '20', row: '>>>>>.#..<<', par: 28 },
  { id: '21', row: '>>>>..#.<<<', par: 31 },
  { id: '22', row: '>>>>>.<<<<', par: 29 },
  { id: '23', row: '>>>>.#..<<<', par: 31 },
  { id: '24', row: '>>>>>.<<<<<', par: 35 },
];

export const MAX_SIDE = 9;
const SIDES = new RegExp(`^([1-${MAX_SIDE}])v([1-${MAX_SIDE}])$`);

/** So many frogs on each side of one free stone: `2v3`. Three a side is the classic. */
export function levelWithSides(left: number, right: number): Level {
  const row = `${'>'.repeat(left)}.${'<'.repeat(right)}`;
  if (row === CLASSIC.row) return CLASSIC;
  return { id: `${left}v${right}`, row, par: left * right + left + right };
}

/** The numbers of frogs in an id such as `2v3`. */
export function sidesOf(id: string): readonly [left: number, right: number] | undefined {
  const [, left, right] = SIDES.exec(id) ?? [];
  return left ? [Number(left), Number(right)] : undefined;
}

/** The order that "next level" follows: two for learners, and then the levels. */
export const COURSE: readonly Level[] = [levelWithSides(1, 1), levelWithSides(2, 2), ...LEVELS];

export function findLevel(id: string): Level | undefined {
  const sides = sidesOf(id);
  return sides ? levelWithSides(...sides) : LEVELS.find((level) => level.id === id);
}

/** Takes an id that the options have let through. */
export function levelOf(id: string): Level {
  return findLevel(id) ?? CLASSIC;
}

export function levelAfter(id: string): Level | undefined {
  return COURSE.find((_, index) => COURSE[index - 1]?.id === id);
}
