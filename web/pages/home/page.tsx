import type { JSX } from 'preact';
import type { GameId } from '../../../core/games/catalog.ts';
import { GAME_IDS } from '../../games/catalog.ts';
import { pictureOf } from '../../games/pictures.ts';
import { t as common } from '../../i18n/strings/index.ts';
import { Frame } from '../frame/frame.tsx';
import { useLobby } from '../lobby/use-lobby.ts';
import { showNewTable } from '../new-table/new-table.tsx';
import { t } from '../strings/index.ts';
import { DeviceTables } from './device-tables.tsx';
import { LiveNow, OpenNow } from './lobby.tsx';
import { OpponentNow } from './opponent-now.tsx';
import { useOwnTables } from './own-tables.ts';
import studyPicture from './study.svg';
import { Tournaments } from './tournaments.tsx';
import { Welcome, YourTables } from './your-tables.tsx';
import './page.css';

export function Home(): JSX.Element {
  const own = useOwnTables();
  const lobby = useLobby('home');
  return (
    <Frame title={() => t().tagline}>
      <div class="hero">
        <h1>{t().tagline}</h1>
        <Welcome {...own} />
      </div>
      <ul class="tiles games" aria-label={t().games}>
        {GAME_IDS.map((id) => (
          <GameTile key={id} id={id} />
        ))}
        <li>
          <a class="tile" href="/study">
            <img src={studyPicture} alt="" />
            <strong>{t().study}</strong> <span class="muted">{t().studyBlurb}</span>
          </a>
        </li>
      </ul>
      <div class="happening">
        <LiveNow lobby={lobby} />
        <div class="ways-in">
          <OpponentNow />
          <section aria-labelledby="tournaments">
            <h2 id="tournaments">{t().tournaments}</h2>
            <Tournaments />
          </section>
        </div>
      </div>
      <DeviceTables />
      <YourTables {...own} />
      <OpenNow lobby={lobby} />
    </Frame>
  );
}

function GameTile({ id }: { readonly id: GameId }): JSX.Element {
  const { name, blurb } = common().games[id];
  return (
    <li>
      <button type="button" class="tile" onClick={() => showNewTable(id)}>
        <img src={pictureOf(id)} alt="" />
        <strong>{name}</strong> <span class="muted">{blurb}</span>
      </button>
    </li>
  );
}
