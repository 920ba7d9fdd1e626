import type { JSX } from 'preact';
import { tournamentPath } from '../../../core/protocol/paths.ts';
import { t } from '../strings/index.ts';

export function TournamentLink(props: { readonly id: string; readonly look: string }): JSX.Element {
  return (
    <a class={`button ${props.look}`} href={tournamentPath(props.id)}>
      {t().toTournament}
    </a>
  );
}
