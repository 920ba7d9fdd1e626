import { useEffect, useMemo, useState } from 'preact/hooks';
import { postTournamentCommand } from '../../../client/tournament.ts';
import { tournamentPath } from '../../../core/protocol/paths.ts';
import { isRefused } from '../../../core/refusal.ts';
import type { TournamentCommand } from '../../../core/tournament/schemas.ts';
import { type TournamentTopics, viewOf } from '../../../core/tournament/topics.ts';
import type { TournamentRole, TournamentView } from '../../../core/tournament/view.ts';
import type { GameUi } from '../../games/board.ts';
import { loadGame } from '../../games/catalog.ts';
import { type LiveFeed, useFeed } from '../../lib/use-feed.ts';
import { savedTournament } from '../../tournament/saved.ts';
import { t } from '../../tournament/strings/index.ts';
import { entrantName } from '../../tournament/words.ts';
import { closeDialog } from '../../ui/dialog.tsx';
import { accepted } from '../../ui/notice.tsx';

/** A tournament as this device sees it just now. */
export interface Tournament {
  readonly view: TournamentView;
  readonly game: GameUi;
  readonly role: TournamentRole;
  readonly feed: LiveFeed<TournamentTopics>;
  readonly entrantToken: string | undefined;
  readonly organiserToken: string | undefined;
  /** What lets somebody enter, as far as this device knows it and while entry is open. */
  readonly entry: { readonly link: string; readonly invite: string; readonly code?: string } | null;
  name(entrant: number): string;
}

export interface Props {
  readonly tournament: Tournament;
}

/** Following these costs a request for each move, so only a page that shows them does. */
export type LiveTopic = 'boards' | 'throws';

/** Everything on one socket, whatever the number of boards. */
export function useTournament(
  id: string,
  topics: readonly LiveTopic[],
): Tournament | 'loading' | 'failed' | 'gone' {
  const saved = savedTournament(id).get();
  const feed = useFeed<TournamentTopics>(
    `/api/tournaments/${id}`,
    ['tournament', 'you', ...topics],
    saved.tokens,
  );
  const parts = feed.topics.tournament;
  const view = useMemo(() => parts?.summary && viewOf(parts), [parts]);
  const role = feed.topics.you?.role;
  const [game, setGame] = useState<GameUi>();
  useEffect(() => {
    if (view) loadGame(view.table.game).then(setGame);
  }, [view?.table.game]);

  if (feed.closeReason === 'deleted' || feed.trouble?.code === 'no-tournament') return 'gone';
  if (!view || !role || !game) return feed.trouble ? 'failed' : 'loading';
  const invite = view.entryOpen && (role.invite ?? saved.invite);
  return {
    view,
    game,
    role,
    feed,
    entrantToken: saved.tokens[role.entrantToken ?? -1],
    organiserToken: saved.tokens[role.organiserToken ?? -1],
    entry: invite
      ? {
          link: `${location.origin}${tournamentPath(id)}#${invite}`,
          invite,
          code: role.code ?? saved.code,
        }
      : null,
    name: (entrant) => entrantName(game, view, entrant),
  };
}

/** Resolves to whether it was done. If not, the person is told why. */
export async function send(
  { view, entrantToken = '', organiserToken = '' }: Tournament,
  command: TournamentCommand,
): Promise<boolean> {
  const isOwn = command.type === 'withdraw' || command.type === 'return';
  const token = isOwn ? entrantToken : organiserToken;
  const answer = await postTournamentCommand(location.origin, view.id, token, command);
  // A dialog would hide the notice.
  if (isRefused(answer)) closeDialog();
  return accepted(answer, t().refusals);
}

export function isRoundUnderWay({ status, pairings }: TournamentView): boolean {
  return status === 'playing' && pairings.some(({ result }) => !result);
}
