import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Analysis } from '../../../../core/games/gomoku/engine/index.ts';
import { colourAt, type Position } from '../../../../core/games/gomoku/position.ts';
import { Toggle } from '../../../ui/fields.tsx';
import { keyOf, suggestion } from '../marks.ts';
import { t } from '../strings/index.ts';
import { DEEP_NODES, evaluate, NORMAL_NODES, QUICK_NODES } from './engine.ts';
import { useEngine } from './use-engine.ts';
import './analysis.css';

/** Off on every page load, because the engine costs battery. */
export const evaluating = signal(false);

/** An unproven line grows doubtful quickly, and a long one buries the board. */
const SUGGESTED_MOVES = 5;

/** A switch for the evaluation bar and the best line. */
export function Evaluation({ position }: { readonly position: Position }): JSX.Element {
  return (
    <div class="gomoku-evaluation">
      <Toggle
        label={t().analysis.evaluate}
        value={evaluating.value}
        onChange={(on) => {
          evaluating.value = on;
        }}
      />
      {evaluating.value && <EvaluationBar position={position} />}
    </div>
  );
}

function EvaluationBar({ position }: { readonly position: Position }): JSX.Element {
  const key = keyOf(position);
  const [found, setFound] = useState<{ key: string; ply: number; analysis: Analysis }>();
  const failed = useEngine(key, async (outdated) => {
    for (const nodes of [QUICK_NODES, NORMAL_NODES, DEEP_NODES]) {
      const analysis = await evaluate(position, nodes, outdated);
      const { line, mateIn } = analysis;
      setFound({ key, ply: position.moves.length, analysis });
      suggestion.value = {
        after: key,
        line: mateIn === null ? line.slice(0, SUGGESTED_MOVES) : line,
      };
    }
  });
  useEffect(
    () => () => {
      suggestion.value = null;
    },
    [],
  );
  if (failed) return <p role="alert">{t().analysis.failed}</p>;

  // The bar keeps its place while the next position is searched, so that it glides.
  const forMover = found?.analysis.winChance ?? 0.5;
  const black = Math.round(100 * (colourAt(found?.ply ?? 0) === 'black' ? forMover : 1 - forMover));
  const current = found?.key === key ? found.analysis : undefined;
  const line = current?.line.map((move) => (move === 'pass' ? t().moves.pass : move)) ?? [];
  return (
    <>
      <div class="gomoku-gauge" aria-hidden="true">
        <div style={{ width: `${black}%` }} />
      </div>
      <p>
        <strong>{current ? verdictOn(current, black) : t().analysis.thinking}</strong>
      </p>
      <p class="muted gomoku-line">{line.length > 0 && t().analysis.bestLine(line.join(' '))}</p>
    </>
  );
}

function verdictOn({ mateIn }: Analysis, black: number): string {
  // Only a proof may claim certainty.
  if (mateIn === null) return t().analysis.chances(Math.min(Math.max(black, 1), 99));
  const leader = t().colours[black > 50 ? 'black' : 'white'];
  return mateIn === 0
    ? t().analysis.hasWon(leader)
    : t().analysis.winsIn(leader, Math.ceil(Math.abs(mateIn) / 2));
}
