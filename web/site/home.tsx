import type { JSX } from 'preact';
import { GAME_IDS } from '../games/catalog.ts';
import { cardOf } from './cards.ts';
import { Frame } from './frame.tsx';
import { Lobby } from './lobby.tsx';
import { showNewTable } from './new-table.tsx';
import { t } from './strings/index.ts';
import studyPicture from './study.svg';
import { useOwnTables, Welcome, YourTables } from './your-tables.tsx';

export function Home(): JSX.Element {
  const tables = useOwnTables();
  return (
    <Frame title={() => t().tagline}>
      <div class="hero">
        <h1>{t().tagline}</h1>
        <Welcome tables={tables} />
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
      <YourTables tables={tables} />
      <Lobby />
    </Frame>
  );
}

function GameTile({ id }: { readonly id: string }): JSX.Element {
  const { name, blurb, picture } = cardOf(id);
  return (
    <li>
      <button type="button" class="tile" onClick={() => showNewTable(id)}>
        <img src={picture} alt="" />
        <strong>{name}</strong> <span class="muted">{blurb}</span>
      </button>
    </li>
  );
}
