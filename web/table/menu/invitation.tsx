import type { JSX } from 'preact';
import { Button } from '../../ui/button.tsx';
import { LinkBox } from '../../ui/link-box.tsx';
import { isHost, send } from '../session/commands.ts';
import { invitationLink } from '../session/links.ts';
import type { Visit } from '../session/visit.ts';
import { t } from '../strings/index.ts';
import { FillSeat, hasQuorum } from './seating.tsx';

const JUST_COPIED_MS = 10_000;

/** The card over the board while a host or a player waits for the seats to fill. */
export function Invitation({ visit }: { readonly visit: Visit }): JSX.Element | null {
  const link = invitationLink(visit);
  const belongs = isHost(visit) || visit.mySeats.value.length > 0;
  if (visit.standing.value.view.status !== 'waiting' || !belongs || !link) return null;
  const { copiedAt = 0 } = visit.keys.get();
  return (
    <div class="card stack overlay">
      <h2>{t().inviteTitle}</h2>
      <p class="muted">{t().inviteDetail}</p>
      <LinkBox
        label={t().invitation}
        link={link}
        copied={Date.now() - copiedAt < JUST_COPIED_MS ? link : null}
      />
      <FillSeat visit={visit} />
      {isHost(visit) && hasQuorum(visit) && (
        <Button onClick={() => send(visit, { type: 'start' }, 'host')}>{t().startNow}</Button>
      )}
    </div>
  );
}
