import * as v from 'valibot';
import { wholeNumber } from '../games/whole-number.ts';
import { MAX_SEATS } from '../limits.ts';
import { Count, SeatNumber } from '../schemas.ts';
import { Duration, line, NewTable, Sit } from '../table/schemas.ts';
import { MAX_ROUNDS, MAX_THROWS, MAX_TITLE_LENGTH, MIN_SHOW_UP_MS } from './limits.ts';
import { FORMATS } from './view.ts';

function fromOneTo(max: number, what: string): v.GenericSchema<number> {
  return wholeNumber(1, max, `There can be 1 to ${max} ${what}.`);
}

/** What the organiser can still change once the tournament is made. */
const Adjustable = v.object({
  breakMs: v.optional(Duration),
  showUpMs: v.optional(
    v.pipe(Duration, v.minValue(MIN_SHOW_UP_MS, 'A table waits for a second at least.')),
  ),
  manual: v.optional(v.boolean()),
  generatedNames: v.optional(v.boolean()),
});

export const NewTournament = v.object({
  name: line(MAX_TITLE_LENGTH),
  format: v.picklist(FORMATS, `The formats are ${FORMATS.join(', ')}.`),
  table: v.object({
    ...v.pick(NewTable, ['game', 'options', 'seats', 'clock', 'strict', 'firstTo', 'audienceChat'])
      .entries,
    throws: v.optional(fromOneTo(MAX_THROWS, 'throws')),
  }),
  /** Of a Swiss, or the levels of a race. The other formats take as many as their entrants need. */
  rounds: v.optional(fromOneTo(MAX_ROUNDS, 'rounds')),
  cycles: v.optional(v.picklist([1, 2], 'Each pair meets once or twice.')),
  ...Adjustable.entries,
  /** Another tournament of the same organiser, whose entrants are taken on to this one. */
  from: v.optional(v.string()),
});
export type NewTournament = v.InferOutput<typeof NewTournament>;

export const Entry = v.object({
  /** It is not used where names are generated. */
  name: v.optional(Sit.entries.name),
  invite: v.optional(v.string()),
});
export type Entry = v.InferOutput<typeof Entry>;

function bySeat<Item>(item: v.GenericSchema<Item>): v.GenericSchema<Item[]> {
  return v.pipe(v.array(item), v.maxLength(MAX_SEATS));
}

export const TournamentCommand = v.variant('type', [
  /** With `round`, a repeat cannot start the round after it. */
  v.object({ type: v.literal('start'), round: v.optional(Count) }),
  v.object({ type: v.literal('pause') }),
  v.object({ type: v.literal('resume') }),
  v.object({
    type: v.literal('configure'),
    ...Adjustable.entries,
    locked: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal('add-bot'), bot: v.string() }),
  v.object({ type: v.literal('rename'), entrant: Count, name: Sit.entries.name }),
  v.object({ type: v.literal('remove'), entrant: Count }),
  v.object({
    type: v.literal('correct'),
    table: v.string(),
    ranks: v.optional(bySeat(bySeat(SeatNumber))),
    /** For a race, in place of `ranks`: by seat, with 0 for one who did not finish. */
    timesMs: v.optional(bySeat(Duration)),
  }),
  v.object({ type: v.literal('end') }),
  v.object({ type: v.literal('delete') }),
  v.object({ type: v.literal('withdraw') }),
  v.object({ type: v.literal('return') }),
]);
export type TournamentCommand = v.InferOutput<typeof TournamentCommand>;
export type CommandOf<Type extends TournamentCommand['type']> = Extract<
  TournamentCommand,
  { type: Type }
>;
