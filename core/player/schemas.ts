import * as v from 'valibot';
import { LANGUAGES, type Language } from '../language.ts';
import { MAX_SEATS } from '../limits.ts';
import { Token } from '../schemas.ts';
import { isPushEndpoint } from './push-hosts.ts';
import { KINDS } from './summary.ts';

const KeptToken = v.pipe(Token, v.maxLength(256, 'A list takes tokens of 256 characters at most.'));

export const PlaceSchema = v.object({
  kind: v.picklist(KINDS),
  id: v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/, 'That is not an id.')),
});

/** All that a device needs to act for the player at one place. */
export const Holding = v.object({
  ...PlaceSchema.entries,
  tokens: v.pipe(v.array(KeptToken), v.minLength(1), v.maxLength(MAX_SEATS + 1)),
  /** Of the computer players that run in the player's browser. */
  bots: v.optional(v.pipe(v.array(KeptToken), v.maxLength(MAX_SEATS)), []),
});
export type Holding = v.InferOutput<typeof Holding>;

export const Holdings = v.object({ holdings: v.array(Holding) });

/** What a browser's `PushSubscription` gives as JSON, and the language to write in. */
export const Subscription = v.object({
  endpoint: v.pipe(
    v.string(),
    v.check(isPushEndpoint, 'That is not the https address of a known push service.'),
  ),
  keys: v.object({
    p256dh: v.pipe(v.string(), v.regex(/^B[\w-]{86}=?$/, 'It must be a P-256 point in base64url.')),
    auth: v.pipe(v.string(), v.regex(/^[\w-]{22}(==)?$/, 'It must be 16 bytes in base64url.')),
  }),
  language: v.optional(v.picklist(Object.keys(LANGUAGES) as Language[]), 'en'),
});
export type Subscription = v.InferOutput<typeof Subscription>;
