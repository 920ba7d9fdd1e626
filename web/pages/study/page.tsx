import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { PASS } from '../../../core/games/gomoku/points.ts';
import { colourAt } from '../../../core/games/gomoku/position.ts';
import type { GomokuRefusalCode } from '../../../core/games/gomoku/refusals.ts';
import { gomokuRules, seatToMove } from '../../../core/games/gomoku/rules.ts';
import { keyOf, marksOf } from '../../games/gomoku/marks.ts';
import { t as gomoku } from '../../games/gomoku/strings/index.ts';
import { Surface } from '../../games/gomoku/surface.tsx';
import { announce } from '../../lib/announce.ts';
import { useKeys } from '../../lib/keys.ts';
import { Button } from '../../ui/button.tsx';
import { IconButton } from '../../ui/icon.tsx';
import { notify } from '../../ui/notice.tsx';
import { GameCard, moveName } from './game-card.tsx';
import { Opener } from './opener.tsx';
import {
  activity,
  fragment,
  game,
  games,
  goTo,
  line,
  open,
  rejection,
  selectGame,
  shown,
  state,
  tryMove,
} from './session.ts';
import { t } from './strings/index.ts';
import { AnalysisCard, ToolsCard } from './tools.tsx';
import './study.css';

/** Safari refuses more than a few changes of address a second. */
const ADDRESS_DELAY_MS = 350;

function openAddress(): void {
  const at = /&at=(\d+)/.exec(location.hash)?.[1];
  if (location.hash) open([location.href], () => selectGame(0, Number(at ?? Infinity)));
}

/** The address holds the line that is being studied, so a reload or a bookmark keeps it. */
function useAddress(): void {
  useEffect(() => {
    openAddress();
    addEventListener('hashchange', openAddress);
    return () => removeEventListener('hashchange', openAddress);
  }, []);
  const isSettled = activity.value === 'idle';
  useEffect(() => {
    if (!isSettled || (line.value.moves.length === 0 && !location.hash)) return;
    const timer = setTimeout(
      () => history.replaceState(null, '', `#${fragment.value}`),
      ADDRESS_DELAY_MS,
    );
    return () => clearTimeout(timer);
  }, [fragment.value, isSettled]);
}

function play(move: string): void {
  const refusal = tryMove(move);
  if (refusal) notify(gomoku().refusals[refusal.code as GomokuRefusalCode]);
}

function statusText(): string {
  const { moves, result } = state.value;
  const { colours } = gomoku();
  if (!result) return t().toMove(colours[colourAt(moves.length)]);
  if (result.reason !== 'five') return t().draw;
  const { winner } = game.value;
  const wasSetUp = moves.length === line.value.given && winner && winner !== 'draw';
  return t().wins(colours[wasSetUp ? winner : colourAt(moves.length - 1)]);
}

function Steps(): JSX.Element {
  const { moves, given } = line.value;
  const count = shown.value;
  const steps = { first: 0, previous: count - 1, next: count + 1, last: Infinity };
  const step = (name: keyof typeof steps, disabled: boolean): JSX.Element => (
    <IconButton
      icon={name}
      label={t().steps[name]}
      disabled={disabled}
      onClick={() => goTo(steps[name])}
    />
  );
  useKeys({
    home: () => goTo(0),
    arrowleft: () => goTo(shown.value - 1),
    arrowright: () => goTo(shown.value + 1),
    end: () => goTo(Infinity),
  });
  useEffect(() => {
    if (count > given)
      announce(`${count - given}: ${moveName(moves[count - 1] ?? '')}. ${statusText()}`);
  }, [keyOf(state.value)]);
  return (
    <div class="row study-steps">
      {step('first', count === given)}
      {step('previous', count === given)}
      <strong>{activity.value === 'reading' ? t().reading : statusText()}</strong>
      {step('next', count === moves.length)}
      {step('last', count === moves.length)}
    </div>
  );
}

function ProblemMessage(): JSX.Element | null {
  const problem = rejection.value ?? game.value.problem;
  if (activity.value === 'failed')
    return (
      <p role="alert" class="study-problem">
        {t().failed}
      </p>
    );
  if (!problem) return null;
  const kept = !rejection.value && game.value.moves.length > 0;
  return (
    <p role="alert" class="study-problem">
      {t().problem(problem)} {kept && t().kept}
    </p>
  );
}

export default function Study(): JSX.Element {
  useAddress();
  const position = state.value;
  const legal = gomokuRules.moves(position, seatToMove(position));
  return (
    <div class="study">
      <h1 class="visually-hidden">{t().title}</h1>
      <div class="study-stage">
        <Surface
          position={position}
          marks={marksOf(position, !position.result)}
          legal={legal}
          confirmsTouch={false}
          onPlay={play}
        >
          {legal.includes(PASS) && (
            <Button look="small" onClick={() => play(PASS)}>
              {moveName(PASS)}
            </Button>
          )}
        </Surface>
      </div>
      <div class="stack">
        <Steps />
        <ProblemMessage />
        {line.value.moves.length > 0 || games.value.length > 1 ? <GameCard /> : null}
        {line.value.moves.length > 0 && <AnalysisCard />}
        <Opener />
        <ToolsCard />
      </div>
    </div>
  );
}
