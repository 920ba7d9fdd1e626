import type { JSX } from 'preact';
import { levelAfter, levelOf } from '../../../core/games/frogs/levels.ts';
import type { FrogsOptions } from '../../../core/games/frogs/options.ts';
import { isStuck } from '../../../core/games/frogs/row.ts';
import {
  type FrogsState,
  frogsRules,
  moveFrom,
  type Pond,
  pondOf,
} from '../../../core/games/frogs/rules.ts';
import { isolated } from '../../i18n/translate.ts';
import { useKeys } from '../../lib/keys.ts';
import { useTicker } from '../../lib/ticker.ts';
import type { BoardProps } from '../board.ts';
import { usePlayAhead } from '../play-ahead.ts';
import { Lilies } from './art.tsx';
import { useAttempt } from './attempt.ts';
import { bestTimes, finishText, timerText } from './best-times.ts';
import { Stones } from './stones.tsx';
import { t } from './strings/index.ts';
import './board.css';

type Props = BoardProps<FrogsOptions, FrogsState>;

/** The keys of the stones, as they run along the top of a keyboard. */
const STONE_KEYS = [...'1234567890-'];

export function Board(props: Props): JSX.Element {
  const { state, names, seat, compact, strict, playOn } = props;
  const level = levelOf(state.level);
  const { shown, play } = usePlayAhead(frogsRules, props);
  const own = seat === null ? undefined : pondOf(shown, seat);
  const { hint, askForHint, isBest, playedAs } = useAttempt(state, own);
  const main = own ?? state.ponds.find((pond) => !state.race || pond.seat === playedAs);
  const rivals = state.ponds.filter((pond) => pond.seat !== main?.seat);
  const solver = state.timeMs === null ? undefined : state.result?.winners[0];
  const nextLevel = levelAfter(level.id);

  const hopFrom = own && ((place: number): void => play(moveFrom(place)));
  const undo = own?.path.length && !strict ? () => play('undo') : undefined;
  const restart = own ? () => play('restart') : playOn && (() => playOn({ level: level.id }));
  const goOn = playOn && nextLevel && (() => playOn({ level: nextLevel.id }));
  useKeys({
    ...Object.fromEntries(STONE_KEYS.map((key, place) => [key, hopFrom && (() => hopFrom(place))])),
    u: undo,
    f2: restart,
    h: strict ? undefined : askForHint,
    n: goOn,
  });

  function notice(): string {
    if (state.timeMs !== null && solver !== undefined) {
      const time = finishText(state.timeMs);
      if (solver !== main?.seat) return t().solvedBy(isolated(names[solver]), time);
      return `${t().solvedIn(time)} ${isBest ? t().newBest : ''}`;
    }
    if (hint) return hint.kind === 'hop' ? t().hintHop(hint.from + 1) : t().hintUndo(hint.count);
    if (!main || state.result || !isStuck(main.row)) return '';
    return own && !strict ? `${t().stuck} ${t().wayOut}` : t().stuck;
  }

  return (
    <div class={`frogs ${compact ? 'compact' : ''} ${state.timeMs === null ? '' : 'solved'}`}>
      {!compact && <Figures {...props} moves={main?.path.length} />}
      {rivals.length > 0 && (
        <ul class="frogs-rivals">
          {rivals.map((pond) => (
            <Rival key={pond.seat} state={state} pond={pond} name={names[pond.seat]} />
          ))}
        </ul>
      )}
      {main && (
        <div class={`frogs-main ${main.seat === solver ? 'won' : ''}`}>
          <Lilies />
          <Stones
            start={level.row}
            path={main.path}
            onPick={hopFrom}
            hinted={hint?.kind === 'hop' ? hint.from : undefined}
          />
          <Lilies />
        </div>
      )}
      {!compact && (
        <p class="frogs-notice" aria-live="polite">
          {notice()}
        </p>
      )}
      {(own || goOn) && (
        <div class="frogs-controls">
          {own && !strict && <Control text={t().undo} shortcut="U" act={undo} />}
          {own && <Control text={t().restart} shortcut="F2" act={restart} />}
          {own && !state.race && !strict && (
            <Control text={t().hint} shortcut="H" act={askForHint} />
          )}
          {goOn && <Control text={t().nextLevel} shortcut="N" act={goOn} />}
        </div>
      )}
    </div>
  );
}

function Figures({
  state,
  elapsedMs,
  result,
  playOn,
  seat,
  moves,
}: Props & { readonly moves?: number }): JSX.Element {
  useTicker(!result);
  const bestMs = seat !== null || playOn ? bestTimes.get()[state.level] : undefined;
  const figure = (label: string, value: string | number): JSX.Element => (
    <div>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );
  return (
    <dl class="frogs-figures">
      {figure(t().time, timerText(state.timeMs ?? Math.max(0, elapsedMs() - state.startedMs)))}
      {moves !== undefined && figure(t().moves, moves)}
      {figure(t().par, levelOf(state.level).par)}
      {bestMs !== undefined && figure(t().best, finishText(bestMs))}
    </dl>
  );
}

function Rival({
  state,
  pond,
  name,
}: {
  readonly state: FrogsState;
  readonly pond: Pond;
  readonly name?: string;
}): JSX.Element {
  const hasWon = state.result?.winners.includes(pond.seat);
  return (
    <li class={hasWon ? 'won' : ''}>
      <p>
        <bdi>{name}</bdi>
        <span>
          {hasWon && <b>{t().winner} </b>}
          {isStuck(pond.row) && <b>{t().stuck} </b>}
          <span>{t().moveCount(pond.path.length)}</span>
        </span>
      </p>
      <Stones start={levelOf(state.level).row} path={pond.path} />
    </li>
  );
}

function Control(props: {
  readonly text: string;
  readonly shortcut: string;
  readonly act?: () => void;
}): JSX.Element {
  return (
    <button type="button" class="button" aria-disabled={!props.act} onClick={props.act}>
      {props.text} <kbd>{props.shortcut}</kbd>
    </button>
  );
}
