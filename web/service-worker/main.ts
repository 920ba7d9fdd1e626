// The service worker, which `web/build/service-worker.ts` bundles.
import { cacheSite } from './cache.ts';
import { showNotifications } from './notifications.ts';

cacheSite();
showNotifications();
