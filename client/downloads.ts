import { tournamentUrl } from '../core/protocol/paths.ts';
import { isRefused, type Refused } from '../core/refusal.ts';
import { call } from './http.ts';

export type Download = 'standings.csv' | 'throws.csv' | 'games.jsonl';

async function readPart(response: Response): Promise<{ content: Blob; next?: string }> {
  const next = /<(.*)>; rel="next"/.exec(response.headers.get('link') ?? '')?.[1];
  return { content: await response.blob(), next };
}

/** One of a tournament's files, put together from however many parts it comes in. */
export async function fetchDownload(
  origin: string,
  id: string,
  file: Download,
): Promise<Blob | Refused> {
  const parts: Blob[] = [];
  for (let query: string | undefined = ''; query !== undefined;) {
    const url: string = `${tournamentUrl(origin, id)}/${file}${query}`;
    const part = await call(url, undefined, undefined, readPart);
    if (isRefused(part)) return part;
    parts.push(part.content);
    query = part.next;
  }
  return new Blob(parts);
}
