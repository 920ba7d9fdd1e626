import type { JSX } from 'preact';
import { t } from '../../../tournament/strings/index.ts';
import { Button } from '../../../ui/button.tsx';
import { load } from '../../../ui/lazy.ts';
import { isRoundUnderWay, type Props, send } from '../session.ts';

/** The one thing that the tournament may be waiting for from its organiser. */
export function NextStep({ tournament }: Props): JSX.Element | null {
  const { view, organiserToken: token } = tournament;
  if (!token || view.next || isRoundUnderWay(view)) return null;
  if (view.status === 'finished') {
    const plan = async (): Promise<void> =>
      (await load(() => import('../../new-tournament/new-tournament.tsx')))({ view, token });
    return (
      <Button look="primary" onClick={plan}>
        {t().anotherEvent}
      </Button>
    );
  }
  const round = view.round + 1;
  return (
    <Button look="primary" onClick={() => send(tournament, { type: 'start', round })}>
      {round === 1 ? t().start : t().startRound(round)}
    </Button>
  );
}
