import type { JSX } from 'preact';
import { Button } from '../../ui/button.tsx';
import { LinkBox } from '../../ui/link-box.tsx';
import { isHost, send } from '../session/commands.ts';
import { invitationLink } from '../session/links.ts';
import type { TableSession } from '../session/session.ts';
import { t } from '../strings/index.ts';
import { FillSeat, hasQuorum } from './seating.tsx';

const JUST_COPIED_MS = 10_000;

/** The card over the board while a host or a player waits for the seats to fill. */
export function Invitation({ session }: { readonly session: TableSession }): JSX.Element | null {
  const link = invitationLink(session);
  const belongs = isHost(session) || session.mySeats.value.length > 0;
  if (session.standing.value.view.status !== 'waiting' || !belongs || !link) return null;
  const { copiedAt = 0 } = session.saved.get();
  return (
    <div class="card stack overlay">
      <h2>{t().inviteTitle}</h2>
      <p class="muted">{t().inviteDetail}</p>
      <LinkBox
        label={t().invitation}
        link={link}
        copied={Date.now() - copiedAt < JUST_COPIED_MS ? link : null}
      />
      <FillSeat session={session} />
      {isHost(session) && hasQuorum(session) && (
        <Button onClick={() => send(session, { type: 'start' }, 'host')}>{t().startNow}</Button>
      )}
    </div>
  );
}
