import type { JSX } from 'preact';
import { USUAL_SIZE } from '../../../../core/games/gomoku/grid.ts';
import { Downloads } from '../../../games/gomoku/save/downloads.tsx';
import { Button } from '../../../ui/button.tsx';
import { Dialog, showDialog } from '../../../ui/dialog.tsx';
import { LinkBox } from '../../../ui/link-box.tsx';
import { notify } from '../../../ui/notice.tsx';
import { showNewTable } from '../../new-table/new-table.tsx';
import { studyMarks } from '../overlay.tsx';
import { fragment } from '../state/address.ts';
import { downloadSgf } from '../state/download.ts';
import { saveState } from '../state/saving.ts';
import { gameIndex, lineAsGame, step, study } from '../state/session.ts';
import { t } from '../strings/index.ts';
import { Settings } from './settings.tsx';

function playFromHere(): void {
  const { position, winner } = step.value;
  const { size, rule, moves } = position;
  if (winner) notify(t().alreadyOver);
  else if (rule === 'renju' && size !== USUAL_SIZE) notify(t().renjuSize);
  else showNewTable('gomoku', { size, rule, position: moves.join(' ') });
}

function share(): void {
  showDialog(
    <Dialog title={t().share}>
      <p class="muted">{t().shareDetail}</p>
      <LinkBox label={t().share} link={`${location.origin}/study#${fragment.value}`} />
    </Dialog>,
  );
}

/** The ways to take a game elsewhere, above its settings. */
export function GamePanel(): JSX.Element {
  const { position } = step.value;
  const { source, changes } = study.value;
  const { count } = source.catalogue;
  return (
    <>
      <div class="study-pair">
        <Button look="primary small" onClick={playFromHere}>
          {t().play}
        </Button>
        <Button look="small" onClick={share}>
          {t().share}
        </Button>
      </div>
      <Downloads
        game={lineAsGame.value}
        shown={position}
        marks={studyMarks}
        saveSgf={() => downloadSgf([gameIndex.value])}
      />
      {count > 1 && (
        <Button look="small" onClick={() => downloadSgf(source.catalogue.find(''))}>
          {t().downloadAll(count)}
        </Button>
      )}
      <p class="muted">{t().downloads}</p>
      <details>
        <summary>{t().settings}</summary>
        <Settings />
      </details>
      {changes.length > 0 && saveState.value !== 'failed' && (
        <p class="muted" data-save={saveState.value}>
          {t().saved}
        </p>
      )}
      <details class="study-keys">
        <summary>{t().keys.title}</summary>
        <dl>
          {Object.entries(KEYS).map(([name, keys]) => [
            <dt key={name}>
              {keys.map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>,
            <dd key={`${name} does`}>{t().keys[name as keyof typeof KEYS]}</dd>,
          ])}
        </dl>
      </details>
    </>
  );
}

const KEYS = {
  step: ['←', '→'],
  ends: ['Home', 'End'],
  variations: ['↑', '↓'],
  remove: ['Delete'],
  undo: ['Ctrl Z', 'Ctrl Y'],
  tool: ['Esc'],
};
