import type { JSX } from 'preact';
import { Button } from '../../ui/button.tsx';
import { LinkBox } from '../../ui/link-box.tsx';
import { clockMeaning } from '../../ui/time-control.ts';
import { isHost, send } from '../session/commands.ts';
import { invitationLink } from '../session/links.ts';
import type { TableSession } from '../session/session.ts';
import { t } from '../strings/index.ts';
import { canStart, FillSeat } from './seating.tsx';

const JUST_COPIED_MS = 10_000;

/** The card over the board while a host or a player waits for the seats to fill. */
export function Invitation({ session }: { readonly session: TableSession }): JSX.Element | null {
  const { view } = session.standing.value;
  const link = invitationLink(session);
  const belongs = isHost(session) || session.mySeats.value.length > 0;
  if (view.status !== 'waiting' || !belongs || !link) return null;
  const { copiedAt = 0 } = session.saved.get();
  return (
    <div class="card stack overlay">
      <h2>{t().inviteTitle}</h2>
      <p class="muted">{t().inviteDetail}</p>
      {view.clock && <p class="muted">{clockMeaning(view.clock)}</p>}
      <LinkBox
        label={t().invitation}
        link={link}
        copied={Date.now() - copiedAt < JUST_COPIED_MS ? link : null}
      />
      <FillSeat session={session} />
      {isHost(session) && canStart(session) && (
        <Button onClick={() => send(session, { type: 'start' }, 'host')}>{t().startNow}</Button>
      )}
    </div>
  );
}
