import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { tournamentPath } from '../../core/protocol/paths.ts';
import type { TournamentTopics } from '../../core/tournament/topics.ts';
import { useTicker } from '../lib/ticker.ts';
import { useFeed } from '../lib/use-feed.ts';
import { updateSaved } from '../table/session/saved-table.ts';
import type { TableSession } from '../table/session/session.ts';
import { Button } from '../ui/button.tsx';
import {
  boardNonceKey,
  goOnOnce,
  goToBoard,
  keepTokens,
  remember,
  savedTournament,
} from './saved.ts';
import { t } from './strings/index.ts';
import './follow.css';

/** Long enough to take in the result. */
const LINGER_MS = 6000;

/** On a tournament's table: takes an entrant back to the standings, and on to their next board. */
export default function Follow(props: {
  readonly session: TableSession;
  readonly tournament: string;
  /** When the page opened. Whoever came for a replay is left to it. */
  readonly wasRunning: boolean;
}): JSX.Element | null {
  const { session, tournament } = props;
  const { view } = session.standing.value;
  const saved = savedTournament(tournament).get();
  const seatTokens = session.saved.get().tokens;
  // A seat's private link may have brought a token that the tournament's page has not seen yet.
  const tokens = [...new Set([...seatTokens, ...saved.tokens])];
  const path = tokens.length > 0 ? `/api/tournaments/${tournament}` : null;
  const role = useFeed<TournamentTopics>(path, ['you'], tokens).topics.you?.role;
  const token = tokens[role?.entrantToken ?? -1];
  const [cameToPlay, setCameToPlay] = useState(props.wasRunning);

  useEffect(() => {
    if (!token || !role?.table) return;
    keepTokens(tournament, [token]);
    if (role.table !== view.id) {
      if (role.table !== saved.visited) goToBoard(tournament, role.table, token);
      return;
    }
    remember(tournament, { visited: view.id });
    setCameToPlay(true);
    if (seatTokens.includes(token)) return;
    // The entrant has come by a plain link, which brings neither their token nor their key.
    const nonceKey = boardNonceKey(tournament, view.id);
    updateSaved(session.saved, { tokens: [...seatTokens, token], nonceKey });
  }, [token, role?.table]);
  useEffect(() => {
    if (!token || !role?.next) return;
    keepTokens(tournament, [token]);
    goOnOnce(tournament, role.next);
  }, [token, role?.next]);

  const isDone = cameToPlay && role?.table === null && session.mySeats.value.length > 0;
  return isDone ? (
    <Leaving to={tournamentPath(tournament)} onStay={() => setCameToPlay(false)} />
  ) : null;
}

function Leaving({ to, onStay }: { readonly to: string; onStay(): void }): JSX.Element {
  const [leavesAt] = useState(() => performance.now() + LINGER_MS);
  useTicker(true);
  useEffect(() => {
    const timer = setTimeout(() => location.replace(to), LINGER_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <div class="leaving row">
      <p>
        <span role="alert">{t().leaving}</span>{' '}
        <b aria-hidden="true">{Math.max(1, Math.ceil((leavesAt - performance.now()) / 1000))}</b>
      </p>
      <Button look="small" onClick={onStay}>
        {t().stay}
      </Button>
    </div>
  );
}
