import * as v from 'valibot';
import { wholeNumber } from '../whole-number.ts';
import { EMPTY, MAX_SIZE, MIN_SIZE, USUAL_SIZE } from './grid.ts';
import { OPENING_RULES, OPENINGS, type Opening } from './openings/catalog.ts';
import { PASS, pointName, readPoint } from './points.ts';
import { findWinningLine, gridOf, RULES, type Rule } from './position.ts';

export interface GomokuOptions {
  readonly size: number;
  readonly rule: Rule;
  readonly opening: Opening;
  /** Stones that stand from the start, such as `h8 i9 pass j9`: Black's, White's, and so on. */
  readonly position?: string;
}

const SIZES = `The size is a whole number from ${MIN_SIZE} to ${MAX_SIZE}.`;

export const GomokuOptions: v.GenericSchema<unknown, GomokuOptions> = v.pipe(
  v.strictObject(
    {
      size: v.optional(wholeNumber(MIN_SIZE, MAX_SIZE, SIZES), USUAL_SIZE),
      rule: v.optional(v.picklist(RULES, 'The rule is freestyle, standard or renju.')),
      opening: v.optional(
        v.picklist(OPENINGS, `The openings are ${OPENINGS.join(', ')}.`),
        'centre',
      ),
      position: v.optional(v.string('A position is a list of moves, such as "h8 i9".')),
    },
    'The options are size, rule, opening and position.',
  ),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    const options = reconcile(dataset.value);
    if (typeof options !== 'string') return options;
    addIssue({ message: options });
    return NEVER;
  }),
);

/** The options in their one spelling, or the reason why they do not go together. */
function reconcile(sent: Omit<GomokuOptions, 'rule'> & { rule?: Rule }): GomokuOptions | string {
  const { size, opening, position } = sent;
  const { renjuOnly } = OPENING_RULES[opening];
  const rule = sent.rule ?? (renjuOnly ? 'renju' : 'freestyle');
  const options = { size, rule, opening };
  if (renjuOnly && rule !== 'renju') return `The opening ${opening} is for renju only.`;
  if (rule === 'renju' && size !== USUAL_SIZE) return 'Renju is played on a board of size 15.';
  const words = position?.toLowerCase().match(/\S+/g);
  if (!words) return options;
  if (opening !== 'centre' && opening !== 'free') {
    return `The opening ${opening} starts from an empty board, not from a position.`;
  }

  const moves: string[] = [];
  for (const word of words) {
    const cell = readPoint(word, size);
    const move = typeof cell === 'number' ? pointName(cell, size) : PASS;
    if (move === PASS && word !== PASS)
      return 'The position names a point that is not on the board.';
    if (move !== PASS && moves.includes(move)) return `The position has two stones on ${move}.`;
    // Two passes in a row change neither the stones nor the turn.
    if (move === PASS && moves.at(-1) === PASS) moves.pop();
    else moves.push(move);
  }
  if (moves.length === 0) return options;
  const grid = gridOf({ size, moves });
  if (findWinningLine(grid, size, rule) || !grid.includes(EMPTY)) {
    return 'The game is already over in that position.';
  }
  return { ...options, opening: 'free', position: moves.join(' ') };
}
