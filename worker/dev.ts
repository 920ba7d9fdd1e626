import app from './index.ts';

export * from './index.ts';

/** The Worker for `npm run dev`. wrangler reloads pages with an inline script, which the policy bars. */
export default {
  async fetch(request, env, ctx): Promise<Response> {
    const response = await app.fetch(request, env, ctx);
    const policy = response.headers.get('content-security-policy');
    if (policy) {
      response.headers.set(
        'content-security-policy',
        policy.replace(/script-src [^;]*/, "script-src 'self' 'unsafe-inline'"),
      );
    }
    return response;
  },
} satisfies ExportedHandler<Cloudflare.Env>;
