import type { JSX } from 'preact';
import type { TournamentView } from '../../../core/tournament/view.ts';
import { t as common } from '../../i18n/strings/index.ts';
import { useTicker } from '../../lib/ticker.ts';
import { countdownText } from '../../lib/time.ts';
import { t } from '../../tournament/strings/index.ts';
import { roundName } from '../../tournament/words.ts';
import { isRoundUnderWay, type Props } from './session.ts';

/** How the tournament stands, in one line. */
export function Progress({ tournament: { view, feed } }: Props): JSX.Element {
  const [text, detail] = headline(view);
  const dueAt = view.status === 'playing' && !view.paused && (view.endsAt ?? view.nextRoundAt);
  return (
    <div class="progress">
      <p role="status">
        <strong>{text}</strong> <span>{feed.live ? detail : common().reconnecting}</span>
      </p>{' '}
      {feed.live && dueAt && !isRoundUnderWay(view) && (
        <Countdown to={dueAt} now={feed.serverNow} />
      )}
    </div>
  );
}

function headline(view: TournamentView): [text: string, detail: string] {
  const { status, round, rounds, format, pairings, paused } = view;
  if (status === 'waiting') return [t().notStarted, t().entered(view.standings.length)];
  if (status === 'finished') return [t().finished, ''];
  const name = format === 'knockout' ? roundName(view, round) : t().roundOf(round, rounds ?? round);
  const playing = pairings.filter(({ result }) => !result).length;
  if (playing > 0) return [name, paused ? t().pausedAfter : t().stillPlaying(playing)];
  if (paused) return [name, t().paused];
  if (view.endsAt !== null) return [name, t().tooFew];
  if (view.manual) return [name, t().awaitsOrganiser];
  return [name, view.nextRoundAt === null ? t().pairing : t().nextRoundIn];
}

function Countdown({ to, now }: { readonly to: number; now(): number }): JSX.Element {
  const leftMs = Math.max(0, to - now());
  useTicker(leftMs > 0);
  return <b role="timer">{countdownText(leftMs, common().days)}</b>;
}
