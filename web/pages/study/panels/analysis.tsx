import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Evaluation } from '../../../games/gomoku/analysis/evaluation.tsx';
import { Graph } from '../../../games/gomoku/analysis/graph.tsx';
import { Toggle } from '../../../ui/fields.tsx';
import { startPractice } from '../state/practice.ts';
import { goToCount, reviewed, step } from '../state/session.ts';
import { t } from '../strings/index.ts';

const reviewing = signal(false);

export function Analysis(): JSX.Element {
  const { position } = step.value;
  const { game, winner } = reviewed.value;
  const hasMoves = game.moves.length > game.given;
  return (
    <>
      <Evaluation position={position} />
      <Toggle
        label={t().review}
        value={reviewing.value}
        onChange={(on) => {
          reviewing.value = on;
        }}
      />
      {reviewing.value && !hasMoves && <p class="muted">{t().nothingToReview}</p>}
      {reviewing.value && hasMoves && (
        <Graph
          game={game}
          winner={winner}
          shown={Math.min(position.moves.length, game.moves.length)}
          goTo={goToCount}
          tryAgain={(count) => {
            goToCount(count);
            startPractice();
          }}
        />
      )}
    </>
  );
}
