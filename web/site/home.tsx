import type { JSX } from 'preact';
import { GAME_IDS } from '../games/catalog.ts';
import { gameName } from '../strings/index.ts';
import { pictureOf } from './art.ts';
import { Frame } from './frame.tsx';
import { Lobby } from './lobby.tsx';
import { showNewTable } from './new-table.tsx';
import { t } from './strings/index.ts';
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
          <li key={id}>
            <button type="button" class="tile" onClick={() => showNewTable(id)}>
              <img src={pictureOf(id)} alt="" />
              <strong>{gameName(id)}</strong> <span class="muted">{t().blurbs[id]}</span>
            </button>
          </li>
        ))}
        <li>
          <a class="tile" href="/study">
            <img src={pictureOf('study')} alt="" />
            <strong>{t().study}</strong> <span class="muted">{t().studyBlurb}</span>
          </a>
        </li>
      </ul>
      <YourTables tables={tables} />
      <Lobby />
    </Frame>
  );
}
