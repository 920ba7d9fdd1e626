import * as v from 'valibot';
import {
  MAX_CHAT_LENGTH,
  MAX_CLOCK_MS,
  MAX_FIRST_TO,
  MAX_MOVE_LENGTH,
  MAX_NAME_LENGTH,
  MAX_SEATS,
  MIN_CLOCK_MS,
} from '../limits.ts';
import { Count, Nonce, SeatNumber, Token } from '../schemas.ts';
import { REACTIONS } from './reactions.ts';

export const Duration = v.pipe(Count, v.maxValue(MAX_CLOCK_MS));
const ClockTime = v.pipe(Duration, v.minValue(MIN_CLOCK_MS));

/**
 * What pasted text brings along unseen: control characters, direction marks and spaces of no width.
 * They would disturb the text around them, or make two names look alike. Joiners stay, since emoji
 * and some scripts need them.
 */
const UNSEEN = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u00AD\u200B\u2060\uFEFF]/gu;
const VISIBLE = /[^\p{White_Space}\p{Default_Ignorable_Code_Point}]/u;

function clean(text: string): string {
  const words = text.split(/\p{White_Space}/u).map((word) => word.replace(UNSEEN, ''));
  return words.filter(Boolean).join(' ').normalize();
}

export function line(maxLength: number): v.GenericSchema<string> {
  return v.pipe(
    v.string(),
    v.transform(clean),
    v.check((text) => VISIBLE.test(text), 'It cannot be empty.'),
    v.check((text) => [...text].length <= maxLength, `It can be ${maxLength} characters at most.`),
  );
}

const FirstTo = v.pipe(
  Count,
  v.maxValue(MAX_FIRST_TO, `A series goes to ${MAX_FIRST_TO} wins at most.`),
);

const PersonId = v.pipe(v.string(), v.regex(/^[0-9a-f]{12}$/, 'That is not the id of a person.'));

export const Sit = v.object({
  name: line(MAX_NAME_LENGTH),
  invite: v.optional(v.string()),
  nonce: v.optional(Nonce),
});

export const SeatBot = v.object({
  bot: v.string(),
  /** The token through which the host's browser will play a bot that the server does not run. */
  token: v.optional(Token),
});

/**
 * A person sits with their own token, or else the host's. They bring no nonce, because one that the
 * server knew before it committed to its dice would prove nothing.
 */
const Person = v.strictObject({ name: Sit.entries.name, token: v.optional(Token) });

const Players = v.pipe(
  v.array(v.union([Person, SeatBot], 'A player is {name, token?} or {bot}.')),
  v.maxLength(MAX_SEATS, `A table has ${MAX_SEATS} seats at most.`),
  v.checkItems(
    (player, index, all) =>
      'bot' in player ||
      index === all.findIndex((other) => 'name' in other && other.token === player.token),
    'Each person needs a token of their own.',
  ),
);

export const NewTable = v.object({
  game: v.string(),
  options: v.optional(v.record(v.string(), v.unknown())),
  seats: v.optional(Count),
  clock: v.nullish(
    v.union(
      [
        v.strictObject({ initialMs: ClockTime, incrementMs: v.optional(Duration, 0) }),
        v.strictObject({ perMoveMs: ClockTime }),
      ],
      'A clock is {initialMs, incrementMs} or {perMoveMs}, from 1 second to 30 days.',
    ),
  ),
  listed: v.optional(v.boolean()),
  analysis: v.optional(v.boolean()),
  audienceChat: v.optional(v.boolean()),
  strict: v.optional(v.boolean()),
  firstTo: v.optional(v.pipe(FirstTo, v.minValue(1, 'A series takes at least one win.'))),
  players: v.optional(Players),
});
export type NewTable = v.InferOutput<typeof NewTable>;

export const PlayMove = v.object({
  move: v.pipe(v.string(), v.trim(), v.maxLength(MAX_MOVE_LENGTH, 'No move is that long.')),
  ticket: Count,
  nonce: v.optional(Nonce),
  /** How long the player had the position on screen. The rest of the move's time was lag. */
  thinkMs: v.optional(Count),
});

export const Command = v.variant('type', [
  // First, since each kind that is tried in vain costs the making of an error.
  v.object({ type: v.literal('move'), ...PlayMove.entries }),
  v.object({ type: v.literal('sit'), ...Sit.entries }),
  v.object({ type: v.literal('bot'), ...SeatBot.entries }),
  v.object({ type: v.literal('rename'), name: Sit.entries.name }),
  v.object({ type: v.literal('start') }),
  v.object({ type: v.literal('leave'), match: Count }),
  v.object({ type: v.literal('resign'), match: Count }),
  v.object({ type: v.literal('call-off'), match: Count }),
  v.object({ type: v.literal('drop'), seat: SeatNumber, match: Count }),
  v.object({ type: v.literal('end'), match: Count }),
  v.object({
    type: v.literal('offer'),
    kind: v.picklist(['draw', 'takeback', 'rematch']),
    match: Count,
    /** The moves on screen when a takeback was asked for. */
    ply: v.optional(Count),
    /** With a rematch, asks for the next level. */
    next: v.optional(v.boolean()),
  }),
  v.object({ type: v.literal('accept'), offer: Count }),
  v.object({ type: v.literal('decline'), offer: Count }),
  v.object({ type: v.literal('remove'), seat: SeatNumber }),
  v.object({ type: v.literal('reopen'), seat: SeatNumber }),
  v.object({
    type: v.literal('configure'),
    listed: v.optional(v.boolean()),
    analysis: v.optional(v.boolean()),
    audienceChat: v.optional(v.boolean()),
    firstTo: v.optional(FirstTo),
  }),
  v.object({ type: v.literal('invitation') }),
  v.object({ type: v.literal('delete') }),
  v.object({ type: v.literal('chat'), text: line(MAX_CHAT_LENGTH) }),
  v.object({ type: v.literal('react'), reaction: v.picklist(REACTIONS) }),
  v.object({
    type: v.literal('say'),
    name: Sit.entries.name,
    text: line(MAX_CHAT_LENGTH),
    /** Who speaks, on a socket that was opened without a token, as a spectator's is. */
    token: v.optional(Token),
  }),
  v.object({ type: v.literal('clear-chat') }),
  v.object({ type: v.literal('silence'), person: PersonId }),
  v.object({ type: v.literal('unsilence') }),
  v.object({ type: v.literal('commentator'), renew: v.optional(v.boolean()) }),
  v.object({
    type: v.literal('show'),
    key: v.string(),
    diagram: v.nullish(v.record(v.string(), v.unknown())),
  }),
  v.object({ type: v.literal('nudge') }),
]);
export type Command = v.InferOutput<typeof Command>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

/** Chosen by its keys, so that a mistake is reported against the form that was meant. */
export const SeatRequest = v.lazy((input) =>
  typeof input === 'object' && input !== null && 'bot' in input
    ? v.pipe(
        SeatBot,
        v.transform((request): Command => ({ ...request, type: 'bot' })),
      )
    : v.pipe(
        Sit,
        v.transform((request): Command => ({ ...request, type: 'sit' })),
      ),
);
