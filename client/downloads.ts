import { tournamentUrl } from '../core/protocol/paths.ts';
import { isRefused, type Refused } from '../core/refusal.ts';
import { call } from './call.ts';

export type Download = 'standings.csv' | 'throws.csv' | 'games.jsonl';

async function readPart(response: Response): Promise<{ content: Blob; next?: string }> {
  const next = /<(.*)>; rel="next"/.exec(response.headers.get('link') ?? '')?.[1];
  return { content: await response.blob(), next };
}

/** A file, put together from however many parts it comes in. */
export async function fetchParts(url: string): Promise<Blob | Refused> {
  const parts: Blob[] = [];
  for (let query: string | undefined = ''; query !== undefined;) {
    const partUrl: string = url + query;
    const part = await call(partUrl, undefined, undefined, readPart);
    if (isRefused(part)) return part;
    parts.push(part.content);
    query = part.next;
  }
  return new Blob(parts);
}

/** One of a tournament's files. */
export function fetchDownload(origin: string, id: string, file: Download): Promise<Blob | Refused> {
  return fetchParts(`${tournamentUrl(origin, id)}/${file}`);
}
