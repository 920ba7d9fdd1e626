import type { JSX } from 'preact';
import type { ListKind } from '../../../core/protocol/lobby.ts';
import { LiveBoards, LobbyStatus, OpenTables } from '../lobby/lists.tsx';
import type { LobbyView } from '../lobby/use-lobby.ts';
import { t } from '../strings/index.ts';
import './lobby.css';

interface Props {
  readonly lobby: LobbyView;
}

export function LiveNow({ lobby }: Props): JSX.Element | null {
  if (lobby.live.length === 0) return null;
  return (
    <section class="live-now" aria-labelledby="live-now">
      <Heading id="live-now" title={t().liveNow} lobby={lobby} kind="live" />
      <LiveBoards lobby={lobby} />
    </section>
  );
}

export function OpenNow({ lobby }: Props): JSX.Element {
  return (
    <section aria-labelledby="open-tables">
      <Heading id="open-tables" title={t().lobby} lobby={lobby} kind="open" />
      <LobbyStatus lobby={lobby} />
      {lobby.counts?.open === 0 && !lobby.isCutOff && <p class="muted">{t().lobbyEmpty}</p>}
      <OpenTables lobby={lobby} />
    </section>
  );
}

function Heading(
  props: Props & { readonly id: string; readonly title: string; readonly kind: ListKind },
): JSX.Element {
  const { lobby, kind } = props;
  const count = lobby.counts?.[kind] ?? 0;
  return (
    <div class="list-heading">
      <h2 id={props.id}>{props.title}</h2>
      {count > 2 && <a href={`/lobby?list=${kind}`}>{t().seeAll(count)}</a>}
    </div>
  );
}
