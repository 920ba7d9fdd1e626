import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { colourAt, type Position } from '../../../../core/games/gomoku/position.ts';
import type { GameRecord } from '../../../../core/games/gomoku/records/record.ts';
import {
  doubtAbout,
  type Finding,
  review,
  type Verdict,
} from '../../../../core/games/gomoku/review.ts';
import { keyOf } from '../marks.ts';
import { t } from '../strings/index.ts';
import { DEEP_NODES, evaluate, QUICK_NODES } from './engine.ts';
import { evaluating } from './evaluation.tsx';
import { useEngine } from './use-engine.ts';

interface GraphProps {
  readonly game: Position;
  readonly winner: GameRecord['winner'];
  /** How many of the game's moves are on the board. */
  readonly shown: number;
  goTo(shown: number): void;
}

type Verdicts = readonly (Verdict | undefined)[];

const SIGNS = { 'losing-move': '??', 'missed-win': '!' };

/** Bounds the wait in a game that is full of mistakes. */
const MAX_DEEP_SEARCHES = 10;

/** Searches every position briefly, from the end back, then deeply before calling a move a mistake. */
async function examine(
  game: Position,
  winner: GameRecord['winner'],
  signal: AbortSignal,
  report: (verdicts: Verdicts) => void,
): Promise<void> {
  const { moves, given } = game;
  let verdicts: Verdicts = Array.from({ length: moves.length + 1 });
  async function judge(ply: number, nodes: number): Promise<void> {
    verdicts = verdicts.with(
      ply,
      await evaluate({ ...game, moves: moves.slice(0, ply) }, nodes, signal),
    );
    report(verdicts);
  }
  for (let ply = moves.length; ply >= given; ply--) await judge(ply, QUICK_NODES);

  const checked = new Set<number>();
  while (checked.size < MAX_DEEP_SEARCHES) {
    const doubt = review(moves, verdicts, winner)
      .findings.map(doubtAbout)
      .findLast((ply) => !checked.has(ply));
    if (doubt === undefined) return;
    checked.add(doubt);
    await judge(doubt, DEEP_NODES);
  }
}

/** Black's chances through a game, and the moves that decided it. */
export function Graph({ game, winner, shown, goTo }: GraphProps): JSX.Element {
  const { moves, given } = game;
  const [verdicts, setVerdicts] = useState<Verdicts>([]);
  const [done, setDone] = useState(false);
  const failed = useEngine(keyOf(game), async (outdated) => {
    setVerdicts([]);
    setDone(false);
    await examine(game, winner, outdated, setVerdicts);
    setDone(true);
  });
  if (failed) return <p role="alert">{t().analysis.failed}</p>;

  const { chances, findings } = review(moves, verdicts, winner);
  const x = (ply: number): number => (100 * (ply - given)) / Math.max(moves.length - given, 1);
  const points = chances.flatMap((chance, ply) =>
    chance === undefined ? [] : [[x(ply), 100 - 100 * chance]],
  );
  const from = points[0]?.[0] ?? 100;

  function explain({ kind, ply }: Finding): string {
    const { move, mateIn } = verdicts[ply] ?? {};
    const played = t().analysis.move(ply - given + 1, t().colours[colourAt(ply)], moves[ply] ?? '');
    if (kind === 'missed-win')
      return t().analysis.missedWin(played, move ?? '', Math.ceil((mateIn ?? 0) / 2));
    return (
      t().analysis.losingMove(played) +
      (move && move !== moves[ply] ? t().analysis.better(move) : '')
    );
  }

  return (
    <div class="stack" aria-busy={!done}>
      <div class="gomoku-graph">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path d={`M${from} 0H100V100H${from}z`} fill="#f8f5ee" />
          <path d={`M${from} 100 ${points.join(' ')} 100 100z`} fill="#26272b" />
          <path d="M0 50H100" stroke="#8a7a66" stroke-dasharray="3 3" />
          <path d={`M${x(shown)} 0V100`} stroke="#f0512e" stroke-width="2" />
        </svg>
        {done &&
          findings.map(({ kind, ply }) => (
            <b
              key={kind + ply}
              class={`gomoku-sign ${kind}`}
              style={{ left: `${x(ply + 0.5)}%` }}
              aria-hidden="true"
            >
              {SIGNS[kind]}
            </b>
          ))}
        <input
          type="range"
          min={given}
          max={moves.length}
          value={shown}
          aria-label={t().analysis.graph}
          aria-valuetext={`${shown - given}: ${t().analysis.chances(Math.round(100 * (chances[shown] ?? 0.5)))}`}
          onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
        />
      </div>
      {(!done || findings.length === 0) && (
        <p class="muted">{done ? t().analysis.noFindings : t().analysis.reviewing}</p>
      )}
      {done &&
        findings.map((finding) => (
          <button
            key={finding.kind + finding.ply}
            type="button"
            class="button gomoku-finding"
            onClick={() => {
              evaluating.value = true;
              goTo(finding.ply);
            }}
          >
            <b class={`gomoku-sign ${finding.kind}`} aria-hidden="true">
              {SIGNS[finding.kind]}
            </b>
            {explain(finding)}
          </button>
        ))}
    </div>
  );
}
