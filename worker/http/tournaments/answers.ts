// The shapes of a tournament's answers, for OpenAPI.
import * as v from 'valibot';
import { Flag } from '../../../core/records/schema.ts';
import { Count, SeatNumber } from '../../../core/schemas.ts';
import {
  type CreatedTournament,
  type FetchedTournament,
  FORMATS,
} from '../../../core/tournament/view.ts';
import { ClockSchema, type Describes, noted, Time } from '../answers.ts';

export const EntrantNumber = noted(Count, 'An index into `entrants`.');
const Figure = v.optional(v.number());

const Result = v.object({
  ranks: noted(v.array(v.array(SeatNumber)), 'Groups of seats, best first.'),
  points: noted(v.array(v.number()), 'By seat.'),
  reason: v.string(),
  matches: Count,
  absent: v.optional(noted(v.array(SeatNumber), 'The seats that forfeited.')),
  wins: v.optional(v.array(Count)),
  timesMs: v.optional(v.array(v.nullable(v.number()))),
  corrected: Flag,
});

const Tournament = v.object({
  id: v.string(),
  name: v.string(),
  format: v.picklist(FORMATS),
  table: v.object({
    game: v.string(),
    options: v.unknown(),
    seats: Count,
    clock: ClockSchema,
    strict: v.boolean(),
    audienceChat: v.optional(v.boolean()),
    firstTo: v.optional(Count),
    throws: v.optional(Count),
  }),
  rounds: v.nullable(Count),
  cycles: v.picklist([1, 2]),
  breakMs: Count,
  showUpMs: Count,
  manual: v.boolean(),
  generatedNames: v.boolean(),
  status: v.picklist(['waiting', 'playing', 'finished']),
  round: noted(Count, 'From 1, and 0 before the start.'),
  entryOpen: v.boolean(),
  locked: v.boolean(),
  paused: v.boolean(),
  nextRoundAt: v.nullable(Time),
  endsAt: v.nullable(noted(Time, 'When it ends, unless two entrants are active again by then.')),
  next: v.nullable(noted(v.string(), 'The tournament that the entrants were taken on to.')),
  entrants: v.array(
    v.object({
      name: v.string(),
      status: v.picklist(['active', 'paused', 'withdrawn', 'removed']),
      bot: v.optional(v.string()),
      late: Flag,
    }),
  ),
  standings: v.array(
    v.object({
      entrant: EntrantNumber,
      rank: Count,
      points: v.number(),
      buchholz: Figure,
      sonnebornBerger: Figure,
      headToHead: Figure,
      reached: Figure,
      totalMs: Figure,
      corrected: Flag,
    }),
  ),
  pairings: v.array(
    v.object({
      round: Count,
      board: Count,
      table: v.nullable(noted(v.string(), "A table's id. It is null for a bye or a walkover.")),
      entrants: noted(v.array(EntrantNumber), 'By seat.'),
      result: v.nullable(Result),
    }),
  ),
});

export const FetchedTournamentSchema = v.object({
  ...Tournament.entries,
  now: Time,
  throws: noted(v.record(v.string(), Count), 'By faces in rising order, from finished tables.'),
  you: v.optional(
    v.object({
      entrant: v.nullable(EntrantNumber),
      entrantToken: v.nullable(Count),
      organiserToken: v.nullable(Count),
      table: v.nullable(noted(v.string(), 'Where the caller is to play now.')),
      seat: v.nullable(SeatNumber),
      next: v.optional(v.string()),
      invite: v.optional(v.string()),
      code: v.optional(v.string()),
    }),
  ),
}) satisfies Describes<FetchedTournament>;

export const CreatedTournamentSchema = v.object({
  ...Tournament.entries,
  url: noted(v.string(), 'The watch link. With "#" and the invitation added, it offers entry.'),
  invite: v.string(),
  code: v.string(),
}) satisfies Describes<CreatedTournament>;
