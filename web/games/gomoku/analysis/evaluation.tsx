import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Analysis } from '../../../../core/games/gomoku/engine/index.ts';
import { PASS } from '../../../../core/games/gomoku/points.ts';
import { colourAt, type Position } from '../../../../core/games/gomoku/position.ts';
import { Toggle } from '../../../ui/fields.tsx';
import { keyOf, suggestion } from '../marks.ts';
import { translation } from '../markup.tsx';
import { Label } from '../picture.tsx';
import { t } from '../strings/index.ts';
import { DEEP_NODES, evaluate, movesToFive, NORMAL_NODES, QUICK_NODES } from './engine.ts';
import { useEngine } from './use-engine.tsx';
import { useOverlay } from './use-overlay.ts';
import './analysis.css';

/** Off on every page load, because the engine costs battery. */
export const evaluating = signal(false);

const BEST_MOVES = 3;
/** An unproven line grows doubtful quickly, and a long one buries the board. */
const SUGGESTED_MOVES = 5;
const FILLS = ['#14599c', '#dcebfa', '#dcebfa'];
const INKS = ['#fff', '#0f4478', '#0f4478'];

interface EvaluationProps {
  readonly position: Position;
  /** The engine's moves could break the opening's limits, or hand the opponent the better colour. */
  readonly isInOpening?: boolean;
}

/** A switch for the evaluation bar and the best moves. */
export function Evaluation(props: EvaluationProps): JSX.Element {
  return (
    <div class="gomoku-evaluation">
      <Toggle
        label={t().analysis.evaluate}
        value={evaluating.value}
        onChange={(on) => {
          evaluating.value = on;
        }}
      />
      {evaluating.value && <EvaluationBar {...props} />}
    </div>
  );
}

/** Finds the moves one by one. Where the best loses by force, so do the others, and they are left out. */
async function* bestMoves(
  position: Position,
  nodes: number,
  signal: AbortSignal,
): AsyncGenerator<Analysis[]> {
  const best = await evaluate(position, nodes, signal);
  const found = [best];
  yield [best];
  while (found.length < BEST_MOVES && best.move && (best.mateIn ?? 1) > 0) {
    const except = found.flatMap(({ move }) => move ?? []);
    const next = await evaluate(position, nodes, signal, except);
    if (!next.move) return;
    found.push(next);
    yield found.toSorted((a, b) => b.score - a.score);
  }
}

function EvaluationBar({ position, isInOpening }: EvaluationProps): JSX.Element {
  const key = keyOf(position);
  const [found, setFound] = useState<{ key: string; ply: number; moves: Analysis[] }>();
  const failure = useEngine(`${key} ${isInOpening}`, async (outdated) => {
    const show = (moves: Analysis[]): void => setFound({ key, ply: position.moves.length, moves });
    for (const nodes of [QUICK_NODES, NORMAL_NODES, DEEP_NODES]) {
      let moves: Analysis[] = [];
      for await (moves of bestMoves(position, nodes, outdated)) {
        if (isInOpening) break;
        // A deeper round replaces the list whole, so that it does not flicker.
        if (nodes === QUICK_NODES) show(moves);
      }
      show(moves);
    }
  });
  if (failure) return failure;

  // The bar keeps its place while the next position is searched, so that it glides.
  const forMover = found?.moves[0]?.winChance ?? 0.5;
  const black = Math.round(100 * (colourAt(found?.ply ?? 0) === 'black' ? forMover : 1 - forMover));
  const moves = found?.key === key ? found.moves : undefined;
  return (
    <>
      <div class="gomoku-gauge" aria-hidden="true">
        <div style={{ width: `${black}%` }} />
      </div>
      <p>
        <strong>{moves?.[0] ? verdictOn(moves[0], black) : t().analysis.thinking}</strong>
      </p>
      {isInOpening ? (
        <p class="muted">{t().analysis.inOpening}</p>
      ) : (
        <BestMoves key={key} position={position} moves={moves} />
      )}
    </>
  );
}

/** The moves in a list and on the board. Pressing one shows its line there instead. */
function BestMoves(props: {
  readonly position: Position;
  readonly moves: readonly Analysis[] | undefined;
}): JSX.Element {
  const { position, moves = [] } = props;
  const [pressed, setPressed] = useState<string | null>();
  const shown = moves.find(({ move }) => move === pressed);
  useOverlay(position, () => !shown && discs(moves, position.size), [props.moves, shown]);
  useEffect(() => {
    const line = shown?.line.slice(0, shown.mateIn === null ? SUGGESTED_MOVES : undefined) ?? [];
    suggestion.value = { after: keyOf(position), line };
    return () => {
      suggestion.value = null;
    };
  }, [shown]);

  return (
    <ol class="gomoku-best" data-instant aria-label={t().analysis.bestMoves}>
      {moves.map(
        (each, rank) =>
          each.move && (
            <li key={each.move}>
              <button
                type="button"
                aria-pressed={each === shown}
                onClick={() => setPressed(each === shown ? undefined : each.move)}
              >
                <b style={{ background: FILLS[rank], color: INKS[rank] }}>{worthOf(each, '%')}</b>{' '}
                <span>
                  {each.line.map((move) => (move === PASS ? t().moves.pass : move)).join(' ')}
                </span>
              </button>
            </li>
          ),
      )}
    </ol>
  );
}

function discs(moves: readonly Analysis[], size: number): JSX.Element[] {
  return moves.flatMap((each, rank) =>
    each.move && each.move !== PASS ? (
      <g key={each.move} data-rank={rank + 1} transform={translation(each.move, size)}>
        <circle r=".46" fill={FILLS[rank]} stroke={FILLS[0]} stroke-width=".06" />
        <Label
          fill={INKS[rank] ?? ''}
          size={worthOf(each).length > 2 ? 0.38 : 0.48}
          text={worthOf(each)}
        />
      </g>
    ) : (
      []
    ),
  );
}

/** The mover's chance, or as in chess `#3` for a win in three and `#-3` for a loss. */
function worthOf({ mateIn, winChance }: Analysis, unit = ''): string {
  if (mateIn === null) return percent(100 * winChance) + unit;
  return `#${mateIn < 0 ? '-' : ''}${movesToFive(mateIn)}`;
}

/** Only a proof may claim certainty. */
function percent(chance: number): number {
  return Math.min(Math.max(Math.round(chance), 1), 99);
}

function verdictOn({ mateIn }: Analysis, black: number): string {
  if (mateIn === null) return t().analysis.chances(percent(black));
  const leader = t().colours[black > 50 ? 'black' : 'white'];
  return mateIn === 0
    ? t().analysis.hasWon(leader)
    : t().analysis.winsIn(leader, movesToFive(mateIn));
}
