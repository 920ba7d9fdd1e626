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

/** Takes an id that the options have let through. */
export function levelOf(id: string): Level {
  return LEVELS.find((level) => level.id === id) ?? CLASSIC;
}
