import type { Standing } from '../../../client/types.ts';
import { isOnDevice } from '../../../core/protocol/paths.ts';
import { textFor } from '../../i18n/strings/index.ts';
import { t } from '../strings/index.ts';

/** What a page without a connection can say of the cause, and of what it means for its player's clock. */
export function troubleText({ trouble, view, role }: Standing): string | null {
  if (!trouble) return null;
  if (isOnDevice(view.id))
    return trouble.code === 'device-storage' ? t().refusals[trouble.code] : null;
  const words = t().trouble;
  const isTimed =
    view.status === 'playing' && view.clock && role.seats.some((seat) => seat !== null);
  const outage = navigator.onLine && textFor(words.service, trouble.code);
  if (outage) return isTimed ? words.clockWaits(outage) : outage;
  if (!navigator.onLine) return isTimed ? words.offlineOnClock : words.offline;
  return isTimed ? words.unknownOnClock : null;
}
