import { env } from 'cloudflare:workers';
import type { Settings } from '../core/protocol/settings.ts';
import type { Rate } from '../core/room/token-bucket.ts';

type WorkerModule = typeof import('./index.ts');

declare global {
  namespace Cloudflare {
    interface GlobalProps {
      mainModule: WorkerModule;
      durableNamespaces: Exclude<keyof WorkerModule, 'default'>;
    }

    interface Env {
      readonly ASSETS: Fetcher;
      /** Only `tableside serve` binds these two. The folder is for reading. */
      readonly SETTINGS?: Settings;
      readonly DATA_FOLDER?: Fetcher;
      /** Only Cloudflare binds these four. They count across the many isolates that it may run. */
      readonly REQUESTS?: RateLimit;
      readonly NEW_TABLES?: RateLimit;
      readonly NEW_SOCKETS?: RateLimit;
      readonly UNKNOWN_IDS?: RateLimit;
    }
  }
}

const DEFAULTS: Settings = {
  isProxied: false,
  maxIdleObjects: Infinity,
  outages: [],
  limitScale: 1,
};

export function settings(): Settings {
  return env.SETTINGS ?? DEFAULTS;
}

export function scaled({ burst, perSecond }: Rate): Rate {
  const { limitScale } = settings();
  return { burst: burst * limitScale, perSecond: perSecond * limitScale };
}
