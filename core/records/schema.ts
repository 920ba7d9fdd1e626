import * as v from 'valibot';
import { MAX_MOVE_LENGTH } from '../limits.ts';
import { Count, Nonce, SeatNumber } from '../schemas.ts';
import type { RecordFile } from './record.ts';

const Hash = v.pipe(v.string(), v.regex(/^[0-9a-f]{64}$/, 'A hash is 64 lower-case hex digits.'));
const Nonces = v.array(Nonce);
const Face = v.picklist([1, 2, 3, 4, 5, 6], 'A die shows 1 to 6.');

export const DiceSchema = v.object({
  thrown: Count,
  commitment: Hash,
  nextChain: v.nullable(Hash),
  pool: v.string(),
  ready: Nonces,
  waiting: Nonces,
  restoredAt: v.optional(Count),
});

export const Flag = v.optional(v.literal(true));
export const ExitSchema = v.optional(v.picklist(['removed', 'dropped', 'replaced', 'absent']));
const Person = v.optional(v.string(), '');

export const ResultSchema = v.object({
  winners: v.array(SeatNumber),
  reason: v.string(),
  ranks: v.array(v.array(SeatNumber)),
  people: v.array(v.array(v.string())),
  uncounted: v.optional(v.picklist(['changed-hands', 'dropped'])),
  alone: Flag,
  legacy: Flag,
});

export const MoveSchema = v.object({
  seat: SeatNumber,
  person: Person,
  move: v.pipe(v.string(), v.maxLength(MAX_MOVE_LENGTH, 'No move is that long.')),
  dice: v.optional(v.array(Face)),
  timedOut: Flag,
  away: Flag,
});

const Proof = v.object({
  link: Hash,
  nonces: Nonces,
  pool: Hash,
  fresh: v.boolean(),
  nextChain: v.optional(Hash),
});

const Player = v.object({
  seat: SeatNumber,
  person: Person,
  name: v.string(),
  bot: v.optional(v.string()),
});

/** The shape of a record from outside. Whether it tells the truth is for `verifyRecord`. */
export const RecordSchema: v.GenericSchema<unknown, RecordFile> = v.object({
  game: v.string(),
  id: v.string(),
  options: v.record(v.string(), v.unknown()),
  revision: v.optional(Count),
  match: Count,
  startedAt: Count,
  pausedMs: v.optional(v.number()),
  players: v.array(Player),
  dice: v.nullable(DiceSchema),
  moves: v.array(
    v.object({
      ...MoveSchema.entries,
      proof: v.optional(Proof),
      elapsedMs: Count,
      restored: v.optional(v.object({ commitment: Hash, at: Count })),
    }),
  ),
  changes: v.array(
    v.variant('type', [
      v.object({
        type: v.literal('join'),
        ply: Count,
        ...Player.entries,
        score: v.optional(Count),
        nonce: v.optional(Nonce),
        takesOver: Flag,
      }),
      v.object({ type: v.literal('leave'), ply: Count, seat: SeatNumber, exit: ExitSchema }),
    ]),
  ),
  takebacks: v.optional(v.array(v.object({ from: Count, to: Count })), []),
  result: v.nullable(v.partial(ResultSchema, ['ranks', 'people'])),
});
