import { respond } from '../reply.ts';

export const JSON_LINES = 'application/jsonl';

/** The query of a route whose file can be too long for one request. */
export const IN_PARTS = {
  after: 'A long file comes in parts, each with a `Link` header that gives this for the next.',
};

export function download(mediaType: string, body: string, next?: number): Response {
  const response = respond({ status: 200, body });
  response.headers.set('content-type', `${mediaType}; charset=utf-8`);
  response.headers.set('content-disposition', 'attachment');
  if (next !== undefined) response.headers.set('link', `<?after=${next}>; rel="next"`);
  return response;
}
