import { mayPlayersListen } from '../../../core/table/audience-rules.ts';
import type { LiveTable } from '../session/live-table.ts';

/** Whether this device is among the audience, as a spectator's is, and a player's after the match. */
export function mayListen({ hasConnected, mySeats, standing }: LiveTable): boolean {
  return (
    hasConnected.value && (mySeats.value.length === 0 || mayPlayersListen(standing.value.view))
  );
}
