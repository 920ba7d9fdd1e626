import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { postCommand } from '../../../client/http.ts';
import { postTournamentCommand } from '../../../client/tournament.ts';
import type { GameId } from '../../../core/games/catalog.ts';
import {
  nameOf,
  pathOf,
  type Row,
  seatsOf,
  type TableSummary,
  type TournamentSummary,
  waitsForPlayer,
} from '../../../core/player/summary.ts';
import { isRefused, type Refused } from '../../../core/refusal.ts';
import { refuse } from '../../../core/table/refusals.ts';
import type { GameUi } from '../../games/board.ts';
import { loadGame } from '../../games/catalog.ts';
import { pictureOf } from '../../games/pictures.ts';
import { t as common, gameName } from '../../i18n/strings/index.ts';
import { Question } from '../../player/dialogs.tsx';
import { fetchHoldings, forget } from '../../player/holdings.ts';
import { t } from '../../player/strings/index.ts';
import { LiveBoard } from '../../table/board/live-board.tsx';
import { headline } from '../../table/session/headline.ts';
import { summaryOf } from '../../table/session/summary.ts';
import { tableTitle } from '../../table/session/title.ts';
import { t as tableWords } from '../../table/strings/index.ts';
import { Button } from '../../ui/button.tsx';
import { showDialog } from '../../ui/dialog.tsx';
import { IconButton } from '../../ui/icon.tsx';

interface Props {
  readonly row: Row;
  readonly now: () => number;
  readonly isStale: boolean;
}

/** One entry of the player's list. */
export function OwnCard(props: Props): JSX.Element {
  const { row } = props;
  const { summary } = row;
  return (
    <li class={waitsForPlayer(summary) ? 'due' : ''}>
      {summary?.kind === 'table' && <TableCard {...props} summary={summary} />}
      {summary?.kind === 'tournament' && <TournamentCard row={row} summary={summary} />}
      {!summary && <Unreachable row={row} />}
    </li>
  );
}

function TableCard(props: Props & { readonly summary: TableSummary }): JSX.Element | null {
  const { row, summary, now, isStale } = props;
  const { view, people } = summary;
  const [game, setGame] = useState<GameUi>();
  useEffect(() => void loadGame(view.game).then(setGame), [view.game]);
  if (!game) return null;
  const isPlayedAlone = view.seats.length === 1 && !view.result;
  const detail = isPlayedAlone
    ? summaryOf(game, view)
    : headline(game, view, seatsOf(summary), null, people).text;
  return (
    <>
      <LiveBoard game={game} view={view} now={now} isStale={isStale}>
        <span>
          {gameName(game)} ·{' '}
          {waitsForPlayer(summary) ? <strong>{common().yourTurn}</strong> : detail}
        </span>
      </LiveBoard>
      <RemoveButton row={row} title={tableTitle(game, view)} />
    </>
  );
}

function TournamentCard(props: {
  readonly row: Row;
  readonly summary: TournamentSummary;
}): JSX.Element {
  const { row, summary } = props;
  const { name, game, status, round, table } = summary;
  const progress = { waiting: t().notStarted, playing: t().round(round), finished: t().finished };
  return (
    <>
      <a class="tile" href={pathOf(row)}>
        <img src={pictureOf(game as GameId)} alt="" />
        <strong dir="auto">{name}</strong>{' '}
        <span class="muted">
          {t().tournament} · {table ? <strong>{t().boardReady}</strong> : progress[status]}
        </span>
      </a>
      <RemoveButton row={row} title={name} />
    </>
  );
}

function Unreachable({ row }: { readonly row: Row }): JSX.Element {
  return (
    <>
      <a class="tile" href={pathOf(row)}>
        <strong>{row.id}</strong> <span class="muted">{t().unreachable}</span>
      </a>
      <RemoveButton row={row} title={row.id} />
    </>
  );
}

function RemoveButton(props: { readonly row: Row; readonly title: string }): JSX.Element {
  const { row, title } = props;
  const host = row.summary?.host ?? null;
  const { deleteQuestion, deleteDetail, delete: deleteTable } = tableWords();
  const { question, detail, action } =
    row.kind === 'table'
      ? { question: deleteQuestion, detail: deleteDetail, action: deleteTable }
      : t().deleteTournament;
  const deletion = (position: number): JSX.Element => (
    <Question key="delete" title={question} action={action} run={() => deleteAsHost(row, position)}>
      <p>{title}</p>
      <p>{detail}</p>
    </Question>
  );
  const choices = (
    <Question title={t().removeQuestion} action={t().forget} run={() => forget(row)}>
      <p>{title}</p>
      <p class="muted">{t().forgetDetail}</p>
      {host !== null && (
        <Button look="small danger" onClick={() => showDialog(deletion(host))}>
          {t().deleteForAll}
        </Button>
      )}
    </Question>
  );
  return <IconButton icon="close" label={t().remove(title)} onClick={() => showDialog(choices)} />;
}

/** `position` counts in the list's tokens, which this browser may hold in another order. */
async function deleteAsHost(row: Row, position: number): Promise<object | Refused> {
  const answer = await fetchHoldings();
  if (isRefused(answer)) return answer;
  const token = answer.holdings.find((one) => nameOf(one) === nameOf(row))?.tokens[position];
  const post = row.kind === 'table' ? postCommand : postTournamentCommand;
  return token ? post(location.origin, row.id, token, { type: 'delete' }) : refuse('not-host');
}
