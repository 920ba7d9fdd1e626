import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t as common } from '../../i18n/strings/index.ts';
import { useTicker } from '../../lib/ticker.ts';
import { countdownText } from '../../lib/time.ts';
import type { LiveTable } from '../../table/session/live-table.ts';
import type { TableSession } from '../../table/session/session.ts';
import { t } from '../../table/strings/index.ts';
import { useLazy } from '../../ui/lazy.ts';

const loadFollow = (): Promise<typeof import('../../tournament/follow.tsx')> =>
  import('../../tournament/follow.tsx');

/** Only a tournament's table downloads the code that follows it. */
export function FollowTournament({
  session,
}: {
  readonly session: TableSession;
}): JSX.Element | null {
  const { tournament, status } = session.standing.value.view;
  const [wasRunning] = useState(status === 'playing');
  const Follow = useLazy(tournament ? loadFollow : undefined);
  return Follow && tournament ? (
    <Follow session={session} tournament={tournament} wasRunning={wasRunning} />
  ) : null;
}

/** How long a tournament's table still waits for those who have not come. */
export function ShowUp({ table }: { readonly table: LiveTable }): JSX.Element | null {
  const { match, seats } = table.standing.value.view;
  const leftMs = (match?.showUpBy ?? 0) - table.connection.serverNow();
  const isWaiting = leftMs > 0 && seats.some((player) => player && !player.heard && !player.out);
  useTicker(isWaiting);
  return isWaiting ? (
    <span class="role-label">{t().showUpIn(countdownText(leftMs, common().days))}</span>
  ) : null;
}
