import { env } from 'cloudflare:workers';
import type { Settings } from '../core/protocol/settings.ts';
import type { Rate } from '../core/room/token-bucket.ts';

type WorkerModule = typeof import('./index.ts');
export type ClassName = Exclude<keyof WorkerModule, 'default'>;

declare global {
  namespace Cloudflare {
    interface GlobalProps {
      mainModule: WorkerModule;
      durableNamespaces: ClassName;
    }

    interface Env {
      readonly ASSETS: Fetcher;
      /** Without it there are no operator's routes. */
      readonly OPERATOR_KEY?: string;
      /** Only `tableside serve` binds these three. The folder is for reading. */
      readonly HEARTBEAT?: string;
      readonly SETTINGS?: Settings;
      readonly DATA_FOLDER?: Fetcher;
      /** Only Cloudflare binds the rest. */
      readonly VERSION?: WorkerVersionMetadata;
      /** These count across the many isolates that it may run. */
      readonly REQUESTS?: RateLimit;
      readonly NEW_TABLES?: RateLimit;
      readonly NEW_SOCKETS?: RateLimit;
      readonly UNKNOWN_IDS?: RateLimit;
      readonly ENTRIES?: RateLimit;
      readonly CODES?: RateLimit;
    }
  }
}

const DEFAULTS: Settings = {
  isProxied: false,
  maxIdleObjects: Infinity,
  copy: '',
  version: env.VERSION?.id ?? '',
  limitScale: 1,
};

export function settings(): Settings {
  return env.SETTINGS ?? DEFAULTS;
}

export function scaled({ burst, perSecond }: Rate): Rate {
  const { limitScale } = settings();
  return { burst: burst * limitScale, perSecond: perSecond * limitScale };
}
