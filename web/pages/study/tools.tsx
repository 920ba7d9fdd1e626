import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { USUAL_SIZE } from '../../../core/games/gomoku/grid.ts';
import { statedWinner } from '../../../core/games/gomoku/records/record.ts';
import { Evaluation } from '../../games/gomoku/analysis/evaluation.tsx';
import { Graph } from '../../games/gomoku/analysis/graph.tsx';
import { RuleField, SizeField } from '../../games/gomoku/guide/fields.tsx';
import { Downloads } from '../../games/gomoku/save/downloads.tsx';
import { Button } from '../../ui/button.tsx';
import { Dialog, showDialog } from '../../ui/dialog.tsx';
import { Toggle } from '../../ui/fields.tsx';
import { LinkBox } from '../../ui/link-box.tsx';
import { notify } from '../../ui/notice.tsx';
import { showNewTable } from '../new-table/new-table.tsx';
import {
  assume,
  clear,
  fragment,
  game,
  gameIndex,
  goTo,
  line,
  selectGame,
  shown,
  state,
  variation,
} from './session.ts';
import { t } from './strings/index.ts';

export function AnalysisCard(): JSX.Element {
  const [reviewing, setReviewing] = useState(false);
  const { winner, moves, given } = game.value;
  const hasGame = moves.length > given;
  return (
    <div class="card study-analysis">
      <Evaluation position={state.value} />
      {hasGame && <Toggle label={t().review} value={reviewing} onChange={setReviewing} />}
      {hasGame && reviewing && (
        <Graph
          game={game.value}
          winner={winner ?? statedWinner(game.value)}
          shown={Math.min(shown.value, moves.length)}
          goTo={(count) => (variation.value ? selectGame(gameIndex.value, count) : goTo(count))}
        />
      )}
    </div>
  );
}

function playFromHere(): void {
  const { size, rule, moves, result } = state.value;
  if (result) notify(t().alreadyOver);
  else if (rule === 'renju' && size !== USUAL_SIZE) notify(t().renjuSize);
  else showNewTable('gomoku', { size, rule, position: moves.join(' ') });
}

function resize(size: number): void {
  assume({ size }, () => game.value.size === size || notify(t().ownSize));
}

function share(): void {
  showDialog(
    <Dialog title={t().share}>
      <LinkBox label={t().share} link={`${location.origin}/study#${fragment.value}`} />
    </Dialog>,
  );
}

export function ToolsCard(): JSX.Element {
  const { size, rule, black = '', white = '' } = game.value;
  return (
    <div class="card stack">
      <div class="study-buttons">
        <Button look="primary small" onClick={playFromHere}>
          {t().play}
        </Button>
        <Button look="small" onClick={share}>
          {t().share}
        </Button>
      </div>
      <RuleField value={rule} onChange={(rule) => assume({ rule })} />
      <div class="study-buttons">
        <SizeField value={size} onChange={resize} />
        <Button onClick={() => clear()}>{t().clear}</Button>
      </div>
      {/* The game's result and comments are not those of a variation. */}
      <Downloads
        game={variation.value ? { ...line.value, black, white } : game.value}
        shown={state.value}
      />
    </div>
  );
}
