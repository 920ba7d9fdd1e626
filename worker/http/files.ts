import type { Context, MiddlewareHandler } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import type { App } from './request.ts';

/** Naming the encoding is all it takes: the runtime does the compressing. */
export const gzip: MiddlewareHandler<App> = async (c, next) => {
  await next();
  const isText = !c.res.headers.get('content-type')?.startsWith('image/png');
  if (!isText || !c.req.header('accept-encoding')?.includes('gzip')) return;
  c.res.headers.set('content-encoding', 'gzip');
  c.res.headers.append('vary', 'accept-encoding');
};

export function fetchFile(c: Context<App>, path: string): Promise<Response> {
  return c.env.ASSETS.fetch(new URL(path, c.req.url));
}

/**
 * Cloudflare serves the built files before the Worker is asked. Self-hosted they come through
 * here from workerd's disk service, which knows no content types and would list folders.
 */
export async function serveFile(c: Context<App>): Promise<Response | null> {
  const { path } = c.req;
  const type = /^(\/[\w-][\w.-]*)+$/.test(path) && getMimeType(path);
  if (!type) return null;
  const file = await fetchFile(c, path);
  if (!file.ok) return null;
  return new Response(file.body, {
    headers: {
      'content-type': type,
      'cache-control': path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'max-age=3600',
    },
  });
}
