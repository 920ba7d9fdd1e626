import type { Refused } from '../core/refusal.ts';
import { refuse } from '../core/table/client-refusals.ts';

const ANSWER_WITHIN_MS = 10_000;
/** A long record on a slow connection. */
const BODY_WITHIN_MS = 120_000;
/** What Cloudflare's own page says once a Worker has had its day's requests. */
const OVER_QUOTA = /\b1027\b/;

/** Never rejects: an unreachable server, or something else answering for it, is a refusal too. */
export async function call<Body>(
  url: string,
  token?: string,
  body?: object,
  read = (response: Response) => response.json() as Promise<Body>,
): Promise<Body | Refused> {
  const late = new AbortController();
  let timer = setTimeout(() => late.abort(), ANSWER_WITHIN_MS);
  try {
    const response = await fetch(url, {
      method: body ? 'POST' : 'GET',
      headers: {
        ...(token && { authorization: `Bearer ${token}` }),
        ...(body && { 'content-type': 'application/json' }),
      },
      body: body && JSON.stringify(body),
      signal: late.signal,
    });
    clearTimeout(timer);
    timer = setTimeout(() => late.abort(), BODY_WITHIN_MS);
    return await (response.status >= 400 ? refusalIn(response) : read(response));
  } catch {
    return refuse(late.signal.aborted ? 'timed-out' : 'connection-lost');
  } finally {
    clearTimeout(timer);
  }
}

/** Ours is JSON. Any other comes from something in front of the service. */
async function refusalIn(response: Response): Promise<Refused> {
  const text = await response.text();
  if (text.startsWith('{"error":{')) return JSON.parse(text);
  if (OVER_QUOTA.test(text)) return refuse('quota-spent');
  return refuse(response.status >= 500 ? 'server-error' : 'connection-lost');
}
