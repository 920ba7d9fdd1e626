import type { JSX } from 'preact';
import { t as common } from '../../i18n/strings/index.ts';
import { Invitation } from '../../table/menu/invitation.tsx';
import type { TableSession } from '../../table/session/session.ts';
import type { Timeline } from '../../table/session/timeline.ts';
import { t } from '../../table/strings/index.ts';
import { Button } from '../../ui/button.tsx';
import { Placeholder } from '../../ui/loading.tsx';

/** What lies over the board, other than the offer of a seat. */
export function Overlay(props: {
  readonly session: TableSession;
  readonly timeline: Timeline;
}): JSX.Element | null {
  const { session, timeline } = props;
  const { hasBrokenLink, declined } = session;
  const isSeated = session.mySeats.value.length > 0;
  if (session.past.value && !timeline.record.value) {
    const pending = timeline.pending.value;
    return (
      <div class={`curtain ${pending === 'loading' ? 'loading' : ''}`}>
        <Placeholder pending={pending} />
      </div>
    );
  }
  if (hasBrokenLink.value) {
    const dismiss = (): void => {
      hasBrokenLink.value = false;
    };
    return (
      <Message
        title={t().brokenLink}
        detail={t().brokenLinkDetail}
        action={common().close}
        onClick={dismiss}
      />
    );
  }
  if (session.standing.value.role.removed && !isSeated && !declined.value) {
    const dismiss = (): void => {
      declined.value = true;
    };
    return (
      <Message
        title={t().removed}
        detail={t().removedDetail}
        action={common().justWatch}
        onClick={dismiss}
      />
    );
  }
  return <Invitation session={session} />;
}

function Message(props: {
  readonly title: string;
  readonly detail: string;
  readonly action: string;
  readonly onClick: () => void;
}): JSX.Element {
  return (
    <div class="card stack overlay" role="alert">
      <h2>{props.title}</h2>
      <p>{props.detail}</p>
      <Button look="primary" onClick={props.onClick}>
        {props.action}
      </Button>
    </div>
  );
}
