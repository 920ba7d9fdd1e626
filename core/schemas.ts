import * as v from 'valibot';
import { MAX_SEATS } from './limits.ts';
import type { Refused } from './refusal.ts';

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const SeatNumber = v.pipe(Count, v.maxValue(MAX_SEATS - 1));

export const Token = v.pipe(
  v.string('A token is text.'),
  v.regex(/^[!-~]{32,}$/, 'A token is 32 or more printable characters with no spaces.'),
);

export const Nonce = v.pipe(
  v.string(),
  v.regex(/^[!-~]{1,128}$/, 'A nonce is 1 to 128 printable characters with no spaces.'),
);

/** Checks outside input, and names the first field that is wrong. */
export function read<Output>(
  schema: v.GenericSchema<unknown, Output>,
  input: unknown,
  code = 'malformed',
): { readonly value: Output } | Refused {
  const parsed = v.safeParse(schema, input, { abortEarly: true });
  if (parsed.success) return { value: parsed.output };
  const [issue] = parsed.issues;
  const field = v.getDotPath(issue);
  return { error: { code, message: field ? `${field}: ${issue.message}` : issue.message } };
}

export function readJson<Output>(
  schema: v.GenericSchema<unknown, Output>,
  text: string,
  revive?: (key: string, value: unknown) => unknown,
): { readonly value: Output } | Refused {
  let input: unknown;
  try {
    input = JSON.parse(text, revive);
  } catch {
    return { error: { code: 'malformed', message: 'That is not JSON.' } };
  }
  return read(schema, input);
}
