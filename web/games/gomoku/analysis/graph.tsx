import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { PASS } from '../../../../core/games/gomoku/points.ts';
import { colourAt, type Position } from '../../../../core/games/gomoku/position.ts';
import type { GameRecord, Writable } from '../../../../core/games/gomoku/records/record.ts';
import {
  doubtAbout,
  type Finding,
  review,
  type Verdict,
} from '../../../../core/games/gomoku/review.ts';
import { isolated } from '../../../i18n/translate.ts';
import { Button } from '../../../ui/button.tsx';
import { keyOf } from '../marks.ts';
import { translation } from '../markup.tsx';
import { Label } from '../picture.tsx';
import { t } from '../strings/index.ts';
import { DEEP_NODES, evaluate, movesToFive, QUICK_NODES } from './engine.ts';
import { evaluating } from './evaluation.tsx';
import { useEngine } from './use-engine.tsx';
import { useOverlay } from './use-overlay.ts';

interface GraphProps {
  readonly game: Writable;
  readonly winner: GameRecord['winner'];
  /** How many of the game's moves are on the board. */
  readonly shown: number;
  goTo(shown: number): void;
  /** Lets the player look for the win that they missed, with so many moves on the board. */
  tryAgain(shown: number): void;
}

type Verdicts = readonly (Verdict | undefined)[];

const SIGNS = { 'losing-move': '??', 'missed-win': '?' };
const SIGN_COLOURS = { 'losing-move': '#b81d12', 'missed-win': '#9a5700' };

/** Bounds the wait in a game that is full of mistakes. */
const MAX_DEEP_SEARCHES = 10;

/** Searches every position briefly, from the end back, then deeply before calling a move a mistake. */
async function examine(
  game: Writable,
  winner: GameRecord['winner'],
  signal: AbortSignal,
  report: (verdicts: Verdicts) => void,
): Promise<Verdicts> {
  const { moves, given, openingStones } = game;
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
    const doubt = review(moves, verdicts, winner, openingStones)
      .findings.map(doubtAbout)
      .findLast((ply) => !checked.has(ply));
    if (doubt === undefined) break;
    checked.add(doubt);
    await judge(doubt, DEEP_NODES);
  }
  return verdicts;
}

/** Black's chances through a game, and the moves that decided it. */
export function Graph({ game, winner, shown, goTo, tryAgain }: GraphProps): JSX.Element {
  const { moves, given, openingStones } = game;
  const key = `${keyOf(game)} ${given} ${openingStones} ${winner}`;
  const [found, setFound] = useState<{ key: string; verdicts: Verdicts; done?: true }>();
  const failure = useEngine(key, async (outdated) => {
    const verdicts = await examine(game, winner, outdated, (verdicts) =>
      setFound({ key, verdicts }),
    );
    setFound({ key, verdicts, done: true });
  });
  // What was found for another line must not show for a moment under this one.
  const { verdicts = [], done = false } = found?.key === key ? found : {};
  const { chances, findings } = review(moves, verdicts, winner, openingStones);
  const near = findings.filter(({ ply }) => done && (ply === shown || ply + 1 === shown));
  useOverlay(
    { ...game, moves: moves.slice(0, shown) },
    () => near.map((finding) => signOnBoard(game, finding, finding.ply < shown)),
    [key, done],
  );
  if (failure) return failure;

  const x = (ply: number): number => (100 * (ply - given)) / Math.max(moves.length - given, 1);
  const points = chances.flatMap((chance, ply) =>
    chance === undefined ? [] : [[x(ply), 100 - 100 * chance]],
  );
  const from = points[0]?.[0] ?? 100;

  function explain({ kind, ply }: Finding): string {
    const { move, mateIn } = verdicts[ply] ?? {};
    const name = game[colourAt(ply)];
    const player = name ? isolated(name) : t().colours[colourAt(ply)];
    const played = t().analysis.move(ply - given + 1, player, nameOf(moves[ply] ?? PASS));
    // The winning point is left for the player to find.
    if (kind === 'missed-win') return t().analysis.missedWin(played, movesToFive(mateIn ?? 0));
    return (
      t().analysis.losingMove(played) +
      (move && move !== moves[ply] ? t().analysis.better(nameOf(move)) : '')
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
              style={{ left: `${x(ply + 0.5)}%`, background: SIGN_COLOURS[kind] }}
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
          <div key={finding.kind + finding.ply} class="gomoku-finding">
            <button
              type="button"
              class="button"
              onClick={() => {
                evaluating.value = true;
                goTo(finding.ply);
              }}
            >
              <b
                class="gomoku-sign"
                style={{ background: SIGN_COLOURS[finding.kind] }}
                aria-hidden="true"
              >
                {SIGNS[finding.kind]}
              </b>
              {explain(finding)}
            </button>
            {finding.kind === 'missed-win' && (
              <Button look="small primary" onClick={() => tryAgain(finding.ply)}>
                {t().analysis.tryAgain}
              </Button>
            )}
          </div>
        ))}
    </div>
  );
}

function nameOf(move: string): string {
  return move === PASS ? t().moves.pass : move;
}

/** Marks the move that a finding blames: beside its stone, or on its point before it is played. */
function signOnBoard(
  { moves, size }: Position,
  { kind, ply }: Finding,
  isPlayed: boolean,
): JSX.Element | null {
  const move = moves[ply] ?? PASS;
  if (move === PASS) return null;
  const beside = isPlayed ? 'translate(.38 -.38)scale(.75)' : '';
  return (
    <g key={kind + ply} data-finding={kind} transform={translation(move, size) + beside}>
      <circle r=".42" fill={SIGN_COLOURS[kind]} stroke="#fff" stroke-width=".06" />
      <Label fill="#fff" size={0.52} text={SIGNS[kind]} />
    </g>
  );
}
