import type { JSX } from 'preact';
import { seatsWhere } from '../../../core/table/view.ts';
import { t as common } from '../../i18n/strings/index.ts';
import { hasQuorum } from '../../table/menu/seating.tsx';
import { Share } from '../../table/menu/share.tsx';
import { offer } from '../../table/panel/offers.tsx';
import { isDropIn, isHost, matchNumber, send } from '../../table/session/commands.ts';
import { invitationLink } from '../../table/session/links.ts';
import { canSit, type TableSession } from '../../table/session/session.ts';
import type { Timeline } from '../../table/session/timeline.ts';
import { t } from '../../table/strings/index.ts';
import { Button } from '../../ui/button.tsx';
import { showDialog } from '../../ui/dialog.tsx';

/** The one next step that the status line offers, if there is one. */
export function Prompt(props: {
  readonly session: TableSession;
  readonly timeline: Timeline;
}): JSX.Element | null {
  const { session } = props;
  const { view, live } = session.standing.value;
  const seat = session.seat.value;
  const people = seatsWhere(view, ({ bot }) => bot === undefined);
  const step = (text: string, onClick: () => void, look = 'primary'): JSX.Element => (
    <Button key={text} look={look} onClick={onClick}>
      {text}
    </Button>
  );

  if (session.past.value) {
    return step(view.result ? t().backToEnd : t().backToLive, () => props.timeline.goTo(Infinity));
  }
  if (!live) return null;
  if (view.result && hasQuorum(session) && !view.offer) {
    const again = view.seats.length > 1 ? t().rematch : t().playAgain;
    if (seat !== null) return step(again, () => offer(session, 'rematch'));
    if (isHost(session) && people.length === 0) {
      return step(again, () => send(session, { type: 'start' }, 'host'));
    }
  }
  if (seat === null) {
    if (canSit(session)) {
      return step(common().sitDown, () => {
        session.declined.value = false;
      });
    }
    const wasTooLate = !isHost(session) && location.hash !== '' && view.status !== 'waiting';
    return <span class="role-label">{wasTooLate ? t().fullChip : t().watchingChip}</span>;
  }
  if (view.result && !hasQuorum(session) && invitationLink(session)) {
    return step(t().inviteTitle, () => showDialog(<Share session={session} />));
  }
  const absent = seatsWhere(view, ({ heard, out, reopened }) => !out && (!heard || !!reopened));
  if (
    view.status === 'playing' &&
    !isDropIn(session) &&
    absent.some((other) => !session.mySeats.value.includes(other))
  ) {
    const command = { type: 'call-off', match: matchNumber(session) } as const;
    return step(t().callOff, () => send(session, command, seat), 'small');
  }
  return null;
}
