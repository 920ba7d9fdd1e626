import { expect, test } from 'vitest';
import { read } from '../../../core/schemas.ts';
import { Command } from '../../../core/table/schemas.ts';

test.each([
  ['\u202aAnn\u202c', 'Ann'],
  ['\u2068Ann\u2069 \u200e Lee\u200f', 'Ann Lee'],
  ['\ufeffA\u200bn\u00adn\u0000\ud800', 'Ann'],
  ['Ann\r\n\tLee\u0085Jr\u00a0', 'Ann Lee Jr'],
  ['e\u200e\u0301', 'é'],
  [`${'\u202e'.repeat(300)}Ann`, 'Ann'],
  ['👩\u200d🍳 می\u200cروم', '👩\u200d🍳 می\u200cروم'],
])('the pasted text %# is cleaned, as a name and as a chat line', (pasted, text) => {
  expect(read(Command, { type: 'sit', name: pasted }).value.name).toBe(text);
  expect(read(Command, { type: 'chat', text: pasted }).value.text).toBe(text);
});

test('text with nothing to see is refused as empty', () => {
  expect(read(Command, { type: 'chat', text: '\u202a \u200d' }).error.message).toContain('empty');
});
