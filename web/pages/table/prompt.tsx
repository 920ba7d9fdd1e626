import type { JSX } from 'preact';
import { seatsWhere } from '../../../core/table/view.ts';
import { t as common } from '../../i18n/strings/index.ts';
import { hasQuorum } from '../../table/menu/seating.tsx';
import { Share } from '../../table/menu/share.tsx';
import { offer } from '../../table/panel/offers.tsx';
import { isDropIn, isHost, matchNumber, send } from '../../table/session/commands.ts';
import type { History } from '../../table/session/history.ts';
import { invitationLink } from '../../table/session/links.ts';
import { canSit, type Visit } from '../../table/session/visit.ts';
import { t } from '../../table/strings/index.ts';
import { Button } from '../../ui/button.tsx';
import { showDialog } from '../../ui/dialog.tsx';

/** The one next step that the status line offers, if there is one. */
export function Prompt(props: {
  readonly visit: Visit;
  readonly history: History;
}): JSX.Element | null {
  const { visit } = props;
  const { view, live } = visit.standing.value;
  const seat = visit.seat.value;
  const people = seatsWhere(view, ({ bot }) => bot === undefined);
  const step = (text: string, onClick: () => void, look = 'primary'): JSX.Element => (
    <Button key={text} look={look} onClick={onClick}>
      {text}
    </Button>
  );

  if (visit.past.value) {
    return step(view.result ? t().backToEnd : t().backToLive, () => props.history.goTo(Infinity));
  }
  if (!live) return null;
  if (view.result && hasQuorum(visit) && !view.offer) {
    const again = view.seats.length > 1 ? t().rematch : t().playAgain;
    if (seat !== null) return step(again, () => offer(visit, 'rematch'));
    if (isHost(visit) && people.length === 0) {
      return step(again, () => send(visit, { type: 'start' }, 'host'));
    }
  }
  if (seat === null) {
    if (canSit(visit)) {
      return step(common().sitDown, () => {
        visit.declined.value = false;
      });
    }
    const wasTooLate = !isHost(visit) && location.hash !== '' && view.status !== 'waiting';
    return <span class="role-label">{wasTooLate ? t().fullChip : t().watchingChip}</span>;
  }
  if (view.result && !hasQuorum(visit) && invitationLink(visit)) {
    return step(t().inviteTitle, () => showDialog(<Share visit={visit} />));
  }
  const absent = seatsWhere(view, ({ heard, out, reopened }) => !out && (!heard || !!reopened));
  if (
    view.status === 'playing' &&
    !isDropIn(visit) &&
    absent.some((other) => !visit.mySeats.value.includes(other))
  ) {
    const command = { type: 'call-off', match: matchNumber(visit) } as const;
    return step(t().callOff, () => send(visit, command, seat), 'small');
  }
  return null;
}
