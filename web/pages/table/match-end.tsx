import type { JSX } from 'preact';
import type { MatchResult } from '../../../core/results.ts';
import { seatsWhere } from '../../../core/table/view.ts';
import { t as common } from '../../i18n/strings/index.ts';
import { canStart } from '../../table/menu/seating.tsx';
import { Share } from '../../table/menu/share.tsx';
import { TournamentLink } from '../../table/menu/tournament-link.tsx';
import { hasOffer, OpenOffer, offer, useOfferPause } from '../../table/panel/offers.tsx';
import { chosenTab } from '../../table/panel/tabs.ts';
import { isHost, isOnServer, matchNumber, send } from '../../table/session/commands.ts';
import { invitationLink } from '../../table/session/links.ts';
import { playerName } from '../../table/session/position.ts';
import { canSit, type TableSession } from '../../table/session/session.ts';
import { t } from '../../table/strings/index.ts';
import { Button } from '../../ui/button.tsx';
import { showDialog } from '../../ui/dialog.tsx';
import { Icon } from '../../ui/icon.tsx';
import { notify } from '../../ui/notice.tsx';
import './match-end.css';

interface Props {
  readonly session: TableSession;
}

/** What follows who won and why: the score so far, everyone's place, and what to do next. */
export function MatchEnd({
  session,
  back,
}: Props & {
  /** During a replay, the button that ends it. */
  readonly back: JSX.Element | null;
}): JSX.Element {
  const { result, match } = session.standing.value.view;
  const hasReview = session.game.review !== undefined;
  return (
    <>
      <Score session={session} />
      {result && (match?.players.length ?? 0) > 2 && <Ranking session={session} result={result} />}
      <div class="next-steps">
        {hasOffer(session) ? (
          <OpenOffer table={session} />
        ) : (
          <>
            <NextStep session={session} />
            {back ?? (
              <Button
                onClick={() => {
                  chosenTab.value = hasReview ? 'analysis' : 'moves';
                }}
              >
                {hasReview ? t().seeReview : t().seeMoves}
              </Button>
            )}
            {isOnServer(session) && (
              <Button
                look="icon-button"
                label={t().shareMatch}
                onClick={() => showDialog(<Share session={session} match={matchNumber(session)} />)}
              >
                <Icon name="share" />
              </Button>
            )}
          </>
        )}
      </div>
    </>
  );
}

/** The wins of this series, or else of all matches here. The viewer's come first. */
function Score({ session }: Props): JSX.Element | null {
  const { view, role } = session.standing.value;
  const { series, firstTo, match } = view;
  const scores = view.seats
    .flatMap((player, seat) => {
      if (!player) return [];
      const wins = series ? (series.wins[player.person] ?? 0) : player.wins;
      return {
        name: playerName(session.game, player, seat),
        wins,
        mine: role.people.includes(player.person),
      };
    })
    .sort((a, b) => Number(b.mine) - Number(a.mine));
  if (scores.length < 2 || (!series && match?.number === 1)) return null;
  const caption = firstTo ? common().firstTo(firstTo) : t().winsSoFar;
  const inWords = scores.map(({ name, wins }) => `${name} ${wins}`).join(', ');
  if (scores.length > 2) {
    const leading = scores.filter(({ wins }) => wins > 0).sort((a, b) => b.wins - a.wins);
    return leading.length === 0 ? null : (
      <div class="score-line">
        {caption}:{' '}
        {leading.map(({ name, wins }) => (
          <span key={name}>
            <bdi>{name}</bdi> <b>{wins}</b>{' '}
          </span>
        ))}
      </div>
    );
  }
  return (
    <div class="score" role="img" aria-label={`${caption}: ${inWords}`} title={inWords}>
      <b>{scores.map(({ wins }) => wins).join('–')}</b>
      <small>{caption}</small>
    </div>
  );
}

/** Everyone who played, with those who left. Equals share a place. */
function Ranking({
  session,
  result,
}: Props & { readonly result: MatchResult }): JSX.Element | null {
  const { view } = session.standing.value;
  if (result.uncounted || result.people.length < 2) return null;
  const order = result.people.flat();
  return (
    <ol class="ranking" aria-label={t().ranking}>
      {result.people.flatMap((equals) =>
        equals.map((person) => {
          const player = view.match?.players.find((one) => one.person === person);
          return (
            <li key={person}>
              <b>{order.indexOf(equals[0] ?? '') + 1}.</b>{' '}
              <bdi>{playerName(session.game, player, player?.seat ?? 0)}</bdi>{' '}
              {view.dice && player?.score} {player?.left && <small>{t().leftEarly}</small>}
            </li>
          );
        }),
      )}
    </ol>
  );
}

function NextStep({ session }: Props): JSX.Element | null {
  const { view } = session.standing.value;
  const pause = useOfferPause(session, 'rematch');
  const again = view.series?.winner
    ? t().newSeries
    : view.seats.length > 1
      ? t().rematch
      : t().playAgain;
  const step = (text: string, onClick: () => void, whyNot?: string): JSX.Element => (
    <button
      key={text}
      type="button"
      class="button primary"
      aria-disabled={Boolean(whyNot)}
      onClick={whyNot ? () => notify(whyNot) : onClick}
    >
      {text}
    </button>
  );

  if (view.tournament) return <TournamentLink id={view.tournament} look="primary" />;
  if (session.seat.value !== null) {
    if (canStart(session)) return step(again, () => offer(session, 'rematch'), pause);
    return invitationLink(session) === null
      ? null
      : step(t().inviteTitle, () => showDialog(<Share session={session} />));
  }
  const hasPeople = seatsWhere(view, ({ bot }) => bot === undefined).length > 0;
  if (isHost(session) && !hasPeople && canStart(session)) {
    return step(again, () => send(session, { type: 'start' }, 'host'));
  }
  if (!canSit(session)) return null;
  return step(common().sitDown, () => {
    session.declined.value = false;
  });
}
