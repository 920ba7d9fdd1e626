// The Worker for `tableside serve`: the same, with an entry point for its supervisor.
import { isOperatorKey } from './operator-key.ts';
import { takeBeat } from './supervision.ts';

export * from './index.ts';
export { default } from './index.ts';

export const supervision = {
  async fetch(request): Promise<Response> {
    if (!isOperatorKey(request)) return new Response(null, { status: 403 });
    return Response.json(takeBeat(await request.json()));
  },
} satisfies ExportedHandler;
