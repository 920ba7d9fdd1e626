import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { PASS } from '../../../core/games/gomoku/points.ts';
import { colourAt } from '../../../core/games/gomoku/position.ts';
import { t as gomoku } from '../../games/gomoku/strings/index.ts';
import { Button } from '../../ui/button.tsx';
import { IconButton } from '../../ui/icon.tsx';
import {
  game,
  gameIndex,
  games,
  goTo,
  leaveVariation,
  line,
  MAX_GAMES,
  selectGame,
  shown,
  variation,
} from './session.ts';
import { t } from './strings/index.ts';

export function moveName(move: string): string {
  return move === PASS ? gomoku().moves.pass : move;
}

/** Which game is open, who played it, and its moves. */
export function GameCard(): JSX.Element {
  const { title, black, white, result, comments, moves, given } = game.value;
  const onGame = line.value.moves.slice(0, shown.value).every((move, ply) => move === moves[ply]);
  const comment = onGame && comments?.[shown.value];
  return (
    <div class="card stack study-game">
      {games.value.length > 1 && <GamePicker />}
      {title && (
        <h2>
          <bdi>{title}</bdi>
        </h2>
      )}
      {(black || white || result) && (
        <p class="study-players">
          {[black, white].map((name, ply) => (
            <span key={colourAt(ply)}>
              <i
                class={`gomoku-stone ${colourAt(ply)}`}
                role="img"
                aria-label={gomoku().colours[colourAt(ply)]}
              />{' '}
              <bdi>{name ?? '?'}</bdi>
            </span>
          ))}
          {result && <bdi class="muted">{result}</bdi>}
        </p>
      )}
      {line.value.moves.length > given ? <Moves /> : <p class="muted">{t().empty}</p>}
      {comment && (
        <p class="study-comment" dir="auto">
          {comment}
        </p>
      )}
      {variation.value && moves.length > 0 && (
        <Button look="small" onClick={leaveVariation}>
          {t().backToGame}
        </Button>
      )}
    </div>
  );
}

function GamePicker(): JSX.Element {
  const index = gameIndex.value;
  const count = games.value.length;
  return (
    <>
      <div class="row study-picker">
        <IconButton
          icon="previous"
          label={t().previousGame}
          disabled={index === 0}
          onClick={() => selectGame(index - 1)}
        />
        <label class="row">
          {t().game}
          <input
            class="input"
            type="number"
            min={1}
            max={count}
            value={index + 1}
            onChange={(event) => selectGame(Math.round(event.currentTarget.valueAsNumber || 1) - 1)}
          />
          / {count}
        </label>
        <IconButton
          icon="next"
          label={t().nextGame}
          disabled={index === count - 1}
          onClick={() => selectGame(index + 1)}
        />
      </div>
      {count === MAX_GAMES && <p class="muted">{t().firstGames(MAX_GAMES)}</p>}
    </>
  );
}

function Moves(): JSX.Element {
  const { moves, given } = line.value;
  const fork = moves.findIndex((move, ply) => move !== game.value.moves[ply]);
  const tried = (ply: number): boolean => game.value.moves.length > 0 && fork >= 0 && ply >= fork;
  const list = useRef<HTMLOListElement>(null);
  useLayoutEffect(() => {
    // Not `scrollIntoView`, which would also scroll a phone away from the board.
    const current = list.current?.querySelector<HTMLElement>('[aria-current="step"]');
    list.current?.scrollTo(0, (current?.offsetTop ?? 0) - list.current.clientHeight / 2);
  });
  return (
    <ol ref={list} class="study-moves" aria-label={t().moves}>
      {moves.slice(given).map((move, index) => {
        const ply = given + index;
        const isCurrent = ply + 1 === shown.value;
        return (
          <li key={ply}>
            <button
              type="button"
              class={tried(ply) ? 'tried' : undefined}
              aria-current={isCurrent && 'step'}
              tabIndex={ply + 1 === Math.max(shown.value, given + 1) ? 0 : -1}
              onClick={() => goTo(ply + 1)}
            >
              <small>{index + 1}</small> {moveName(move)}
            </button>
          </li>
        );
      })}
    </ol>
  );
}
