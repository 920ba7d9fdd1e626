import { app } from './http/app.ts';
import { heartbeat } from './objects/stubs.ts';

export default {
  fetch: app.fetch,
  async scheduled(): Promise<void> {
    await heartbeat().beat();
  },
} satisfies ExportedHandler<Cloudflare.Env>;
