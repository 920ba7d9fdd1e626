import { expect, test } from 'vitest';
import { Brain } from '../../../cli/engine/brain.ts';
import { budgetOf } from '../../../cli/engine/settings.ts';

const POINT = expect.stringMatching(/^\d+,\d+$/);
const ERROR = expect.stringMatching(/^ERROR \w/);

const brain = new Brain(() => 0);

/** The answers to these lines, in a new game. */
function talk(script: string, size = 15) {
  for (const line of [`START ${size}`, 'INFO max_node 500', 'INFO rule 0']) brain.answer(line);
  return script.split('; ').flatMap((line) => brain.answer(line) ?? []);
}

function board(own: string, other: string) {
  const [mine = [], theirs = []] = [own, other].map((text) => text.split(' '));
  const lines = [...mine.map((point) => `${point},1`), ...theirs.map((point) => `${point},2`)];
  return ['BOARD', ...lines, 'DONE'].join('; ');
}

test('plays a game, whatever the case, spaces and line ends', () => {
  expect(talk('begin\r; ;  turn  3 , 4\r; ABOUT', 20)).toEqual([
    '10,10',
    POINT,
    expect.stringContaining('name="Tableside"'),
  ]);
});

test("tells its own stones from the opponent's, and x from y", () => {
  expect(talk(board('0,1 0,2 0,3 0,0', '14,5 13,5 12,5 11,5'))).toEqual(['0,4']);
  expect(talk(board('0,1 0,2 0,3', '14,5 13,5 12,5 11,5'))).toEqual(['10,5']);
});

test('under renju it is bound by fouls only if the first stone was its own', () => {
  const six = '1,1,1; 2,1,1; 3,1,1; 5,1,1; 6,1,1; DONE';
  expect(talk(`INFO rule 4; BOARD; 9,9,2; ${six}`)).toEqual(['4,1']);
  expect(talk(`INFO rule 4; BOARD; ${six}`)).not.toEqual(['4,1']);
  expect(talk(`INFO rule 1; BOARD; 9,9,2; ${six}`)).not.toEqual(['4,1']);
});

test('takes stones back and restarts', () => {
  expect(talk('BEGIN; TAKEBACK 7,7; TAKEBACK 7,7; TURN 7,7; RESTART; BEGIN')).toEqual([
    '7,7',
    'OK',
    ERROR,
    POINT,
    'OK',
    '7,7',
  ]);
});

test.each([
  'START 7',
  'START 21',
  'START',
  'TURN 7,7',
  'TURN 15,0',
  'TURN -1,0',
  'TURN h8',
  'BOARD; 1,1; DONE',
  'BOARD; 1,1,1; 1,1,2; DONE',
  'SWAP2BOARD; 1,1; DONE',
])('refuses %s and keeps the game', (bad) => {
  expect(talk(`BEGIN; ${bad}; TAKEBACK 7,7`)).toEqual(['7,7', ERROR, 'OK']);
});

test('passes over INFO that it cannot read, and says what it does not know', () => {
  expect(talk('INFO; INFO max_node many; INFO folder /x; DANCE; INFO rule 8; BEGIN')).toEqual([
    expect.stringMatching(/^UNKNOWN/),
    ERROR,
  ]);
  expect(new Brain(() => 0).answer('BEGIN')).toEqual(ERROR);
});

test('says so when the board is full', () => {
  const lines = Array.from(
    { length: 64 },
    (_, at) => `${at % 8},${at >> 3},${1 + (((at >> 1) + (at >> 3)) % 2)}`,
  );
  expect(talk(['BOARD', ...lines, 'DONE'].join('; '), 8)).toEqual(['ERROR the board is full']);
});

test('plays both sides of Swap2', () => {
  const [offer = ''] = talk('SWAP2BOARD; DONE');
  expect(offer.split(' ')).toEqual([POINT, POINT, POINT]);
  expect(talk('SWAP2BOARD; 7,7; 0,0; 7,8; DONE; TURN 6,6')).toEqual(['SWAP', POINT]);
  expect(talk('SWAP2BOARD; 0,0; 7,7; 14,14; 7,8; 0,14; DONE')).toEqual([POINT]);
});

test('thinks for less than the turn, and for a small part of what is left of the match', () => {
  const limitMs = (settings: Parameters<typeof budgetOf>[0]) =>
    budgetOf(settings, () => 0).time?.limitMs;
  expect(limitMs({ timeout_turn: 100 })).toBe(90);
  expect(limitMs({ timeout_turn: 0 })).toBe(0);
  expect(limitMs({ timeout_turn: 5000, time_left: 1500 })).toBe(90);
  expect(limitMs({ timeout_turn: 5000, time_left: -20 })).toBe(0);
  expect(limitMs({ timeout_turn: 100, timeout_match: 0, time_left: 0 })).toBe(90);
  expect(limitMs({ max_node: 1000 })).toBe(Infinity);
});
