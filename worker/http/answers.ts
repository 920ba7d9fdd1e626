// The shapes of answers. Nothing is validated with them: they describe, and `satisfies` keeps them true.
import * as v from 'valibot';
import type { Participant } from '../../core/participants.ts';
import type { LobbyPage } from '../../core/protocol/lobby.ts';
import type { CreatedTable } from '../../core/protocol/messages.ts';
import {
  DiceSchema,
  ExitSchema,
  Flag,
  MoveSchema,
  ResultSchema,
} from '../../core/records/schema.ts';
import type { Refused } from '../../core/refusal.ts';
import { Count, SeatNumber } from '../../core/schemas.ts';
import type { AudienceView } from '../../core/table/audience.ts';
import type { ChatLine } from '../../core/table/chat.ts';
import type { Done } from '../../core/table/draft.ts';
import type { MatchList } from '../../core/table/summary.ts';
import type { Player, View } from '../../core/table/view.ts';

export type Describes<Shape> = v.GenericSchema<unknown, Shape>;

export function noted<Shape>(schema: Describes<Shape>, note: string): Describes<Shape> {
  return v.pipe(schema, v.description(note));
}

export const Time = noted(v.number(), "The server's time, in Unix milliseconds.");
const Person = noted(v.string(), "A person's public id at this table.");

const Participants = v.array(
  v.object({
    person: Person,
    name: v.string(),
    seat: SeatNumber,
    bot: v.optional(v.string()),
    left: v.optional(noted(Count, '1 for the first to go out of the match, and so on.')),
    exit: ExitSchema,
    score: v.optional(v.number()),
    freeMoves: v.optional(Count),
  }),
) satisfies Describes<Participant[]>;

const PlayerSchema = v.object({
  person: Person,
  name: v.string(),
  ticket: noted(Count, "The seat's next move must quote it."),
  score: v.number(),
  wins: Count,
  bot: v.optional(v.string()),
  remote: Flag,
  heard: v.boolean(),
  waitUntil: v.optional(Time),
  out: v.boolean(),
  reopened: Flag,
  offerAfter: v.optional(v.record(v.string(), Time)),
  strikes: Count,
  activeAt: Time,
  clock: v.nullable(
    v.object({ remainingMs: v.number(), lagQuotaMs: v.number(), since: v.nullable(Time) }),
  ),
}) satisfies Describes<Player>;

export const ClockSchema = v.union([
  v.object({ initialMs: Count, incrementMs: Count }),
  v.object({ perMoveMs: Count }),
]);

export const ViewSchema = v.object({
  id: v.string(),
  game: v.string(),
  options: v.unknown(),
  clock: v.nullable(ClockSchema),
  listed: v.boolean(),
  analysis: v.boolean(),
  audienceChat: v.optional(
    noted(
      v.boolean(),
      'If absent, spectators can chat unless the table is listed or in a tournament.',
    ),
  ),
  strict: Flag,
  firstTo: v.optional(Count),
  series: v.optional(v.object({ wins: v.record(v.string(), Count), winner: v.nullable(Person) })),
  tournament: v.optional(noted(v.string(), 'The id of the tournament that made the table.')),
  status: v.picklist(['waiting', 'playing', 'finished']),
  seq: noted(Count, 'The number of the latest event.'),
  at: Time,
  seats: v.array(v.nullable(PlayerSchema)),
  turn: noted(v.array(SeatNumber), 'The seats on the clock.'),
  limitAt: v.nullable(Time),
  match: v.nullable(
    v.object({
      number: Count,
      seq: Count,
      startedAt: Time,
      pausedMs: v.optional(v.number()),
      opensAt: v.nullish(Time),
      showUpBy: v.optional(Time),
      lastThrow: v.optional(Count),
      endedAt: v.nullable(Time),
      players: Participants,
      names: v.array(v.nullable(v.string())),
      ply: Count,
      recent: v.array(MoveSchema),
    }),
  ),
  result: v.nullable(ResultSchema),
  state: noted(v.unknown(), "The game's own state. Null before the first match."),
  offer: v.nullable(
    v.object({
      id: Count,
      kind: v.picklist(['draw', 'takeback', 'rematch']),
      next: Flag,
      by: SeatNumber,
      awaiting: v.array(SeatNumber),
    }),
  ),
  dice: v.nullable(DiceSchema),
}) satisfies Describes<View>;

export const TimedView = v.object({ ...ViewSchema.entries, now: Time });

export const Created = v.object({
  ...ViewSchema.entries,
  url: noted(v.string(), 'The watch link. With "#" and the invitation added, it offers a seat.'),
  invite: v.string(),
}) satisfies Describes<CreatedTable>;

const AudienceLine = v.object({ person: Person, name: v.string(), text: v.string(), at: Time });

export const AudienceSchema = v.object({
  lines: v.array(AudienceLine),
  silenced: noted(Count, 'How many people the host has silenced.'),
  hasCommentator: v.boolean(),
  diagram: noted(v.unknown(), 'What the commentator shows, or null for the live board.'),
}) satisfies Describes<AudienceView>;

export const DoneSchema = v.object({
  seat: v.optional(SeatNumber),
  invite: v.optional(v.string()),
  key: v.optional(noted(v.string(), "The secret in the commentator's link.")),
  line: v.optional(AudienceLine),
  nonceUnused: Flag,
}) satisfies Describes<Done>;

export const LobbySchema = v.object({
  tables: v.array(v.object({ view: ViewSchema, watching: Count })),
  counts: v.object({ open: Count, live: Count }),
  tv: noted(v.nullable(v.string()), 'The id of the liveliest match.'),
  next: v.optional(Count),
  now: Time,
}) satisfies Describes<LobbyPage>;

export const MatchListSchema = v.object({
  matches: v.array(
    v.object({
      number: Count,
      seq: Count,
      lastSeq: Count,
      startedAt: Time,
      pausedMs: v.optional(v.number()),
      endedAt: v.nullable(Time),
      options: v.unknown(),
      ply: Count,
      players: Participants,
      result: v.nullable(ResultSchema),
    }),
  ),
  next: v.optional(Count),
}) satisfies Describes<MatchList>;

export const EventListSchema = v.object({
  events: v.array(v.looseObject({ type: v.string(), seq: Count, at: Time })),
  next: v.optional(Count),
});

export const Chat = v.object({
  chat: v.array(
    v.object({ person: Person, seat: SeatNumber, name: v.string(), text: v.string(), at: Time }),
  ),
}) satisfies Describes<{ chat: ChatLine[] }>;

export const RefusedSchema = v.object({
  error: v.object({ code: v.string(), message: v.string() }),
}) satisfies Describes<Refused>;
