import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t as common } from '../../i18n/strings/index.ts';
import { loadPlayerParts } from '../../player/parts.ts';
import { t as table } from '../../table/strings/index.ts';
import {
  goOn,
  goOnOnce,
  goToBoard,
  readFragment,
  savedTournament,
} from '../../tournament/saved.ts';
import { t } from '../../tournament/strings/index.ts';
import { describeSettings } from '../../tournament/words.ts';
import { Button } from '../../ui/button.tsx';
import { showDialog } from '../../ui/dialog.tsx';
import { Choice } from '../../ui/fields.tsx';
import { Icon } from '../../ui/icon.tsx';
import { Frame } from '../frame/frame.tsx';
import { Bracket } from './bracket.tsx';
import { Downloads } from './downloads.tsx';
import { OwnPlace } from './entry.tsx';
import { Organiser } from './organiser/organiser.tsx';
import { Podium } from './podium.tsx';
import { Progress } from './progress.tsx';
import { Projector } from './projector/projector.tsx';
import { Rounds } from './rounds.tsx';
import { type Props, type Tournament, useTournament } from './session.ts';
import { Share } from './share.tsx';
import { Entrants, Standings } from './standings.tsx';
import { Throws } from './throws/throws.tsx';
import { Unavailable } from './unavailable.tsx';
import { Wall } from './wall.tsx';
import './tournament.css';

type Tab = 'boards' | 'standings' | 'games' | 'throws';

/** How many of the standings are shown beside the wall. */
const LEADERS = 20;

export default function tournamentPage(id: string, isProjector: boolean): JSX.Element {
  const isLinkWhole = readFragment(id);
  loadPlayerParts({ kind: 'tournament', id });
  addEventListener('hashchange', () => readFragment(id));
  return isProjector ? <Projector id={id} /> : <Page id={id} isLinkWhole={isLinkWhole} />;
}

function Page(props: { readonly id: string; readonly isLinkWhole: boolean }): JSX.Element {
  const { tokens, invite } = savedTournament(props.id).get();
  // A room full of phones has no use for the wall until somebody asks for it.
  const [tab, setTab] = useState<Tab>(tokens.length > 0 || invite ? 'standings' : 'boards');
  const tournament = useTournament(props.id, tab === 'boards' || tab === 'throws' ? [tab] : []);
  if (typeof tournament === 'string') return <Unavailable why={tournament} />;
  const { view, game } = tournament;
  const tabs: Tab[] = ['boards', 'standings', 'games'];
  if (game.rules.land) tabs.push('throws');
  return (
    <Frame title={() => view.name}>
      <div class="tournament stack">
        <Travel tournament={tournament} />
        <div class="heading">
          <h1 dir="auto">{view.name}</h1>
          <Button
            look="icon-button"
            label={common().share}
            onClick={() => showDialog(<Share tournament={tournament} />)}
          >
            <Icon name="share" />
          </Button>
          <p class="muted">{describeSettings(game, view)}</p>
        </div>
        <Progress tournament={tournament} />
        {!props.isLinkWhole && (
          <p class="card" role="alert">
            {table().brokenLinkDetail}
          </p>
        )}
        {view.next && (
          <Button look="primary next-event" onClick={() => goOn(view.id, view.next ?? '')}>
            {t().goOn}
          </Button>
        )}
        <div class="roles">
          {tournament.organiserToken && <Organiser tournament={tournament} />}
          <OwnPlace tournament={tournament} />
        </div>
        {view.status === 'finished' && <Podium tournament={tournament} />}
        {view.round === 0 ? (
          <Entrants tournament={tournament} />
        ) : (
          <>
            <Choice
              label={t().show}
              value={tab}
              choices={tabs.map((one) => [one, tabName(tournament, one)])}
              onChange={setTab}
            />
            <section class="stack" aria-labelledby="pane">
              <h2 id="pane" class="visually-hidden">
                {tabName(tournament, tab)}
              </h2>
              <Pane tournament={tournament} tab={tab} />
            </section>
            <Downloads tournament={tournament} />
          </>
        )}
      </div>
    </Frame>
  );
}

function tabName({ view }: Tournament, tab: Tab): string {
  return tab === 'games' && view.format === 'knockout' ? t().bracket : t().tabs[tab];
}

function Pane({ tournament, tab }: Props & { readonly tab: Tab }): JSX.Element {
  switch (tab) {
    case 'boards':
      return (
        <div class="with-leaders">
          <Wall tournament={tournament} />
          <Standings tournament={tournament} brief={[0, LEADERS]} />
        </div>
      );
    case 'standings':
      return <Standings tournament={tournament} />;
    case 'games':
      return tournament.view.format === 'knockout' ? (
        <Bracket tournament={tournament} />
      ) : (
        <Rounds tournament={tournament} />
      );
    case 'throws':
      return <Throws tournament={tournament} />;
  }
}

/** Takes an entrant to their board, and on to the tournament that follows. */
function Travel({ tournament: { view, role, entrantToken } }: Props): null {
  useEffect(() => {
    if (!entrantToken) return;
    if (view.next) goOnOnce(view.id, view.next);
    else if (role.table && role.table !== savedTournament(view.id).get().visited) {
      goToBoard(view.id, role.table, entrantToken);
    }
  }, [role.table, view.next, entrantToken]);
  return null;
}
