import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { levelAfter, levelOf } from '../../../core/games/frogs/levels.ts';
import type { FrogsOptions } from '../../../core/games/frogs/options.ts';
import { isInPlay, type Pond } from '../../../core/games/frogs/pond.ts';
import { placeOf } from '../../../core/games/frogs/race.ts';
import { isStuck } from '../../../core/games/frogs/row.ts';
import {
  type FrogsState,
  frogsRules,
  moveFrom,
  pondOf,
  timeOf,
} from '../../../core/games/frogs/rules.ts';
import { isolated } from '../../i18n/translate.ts';
import { announce } from '../../lib/announce.ts';
import { useKeys } from '../../lib/keys.ts';
import { finishText, timerText } from '../../lib/stopwatch.ts';
import { useTicker } from '../../lib/ticker.ts';
import type { BoardProps } from '../board.ts';
import { usePlayAhead } from '../play-ahead.ts';
import { Lilies } from './art.tsx';
import { useAttempt } from './attempt.ts';
import { bestTimes } from './best-times.ts';
import { Rivals } from './rivals.tsx';
import { Stones } from './stones.tsx';
import { t } from './strings/index.ts';
import './board.css';

type Props = BoardProps<FrogsOptions, FrogsState>;

/** The keys of the stones, as they run along the top of a keyboard. */
const STONE_KEYS = [...'1234567890-'];

export function Board(props: Props): JSX.Element {
  const { state, names, seat, compact, strict, live, playOn } = props;
  const level = levelOf(state.level);
  const { shown, play } = usePlayAhead(frogsRules, props);
  const own = seat === null ? undefined : pondOf(shown, seat);
  const { hint, askForHint, isBest, playedAs } = useAttempt(props, own);
  const main = own ?? state.ponds.find((pond) => !state.race || pond.seat === playedAs);
  const rivals = state.ponds.filter((pond) => pond.seat !== main?.seat);
  // The time is the server's, so it is not shown ahead as hops are.
  const confirmed = main && pondOf(state, main.seat);
  const timeMs = confirmed ? timeOf(state, confirmed) : null;
  const opensInMs = live ? live.opensInMs() : 0;
  useTicker(!!opensInMs);

  const mayMove = own && isInPlay(own) && opensInMs === 0;
  // The stones are buttons through the countdown too, so that they have settled when it ends.
  const hopFrom = own && ((place: number): unknown => mayMove && play(moveFrom(place)));
  const undo = mayMove && own.path.length && !strict ? () => play('undo') : undefined;
  const restart = mayMove ? () => play('restart') : undefined;
  const nextLevel = levelAfter(level.id);
  const goOn = playOn && nextLevel && (() => playOn({ level: nextLevel.id }));
  useKeys({
    ...Object.fromEntries(STONE_KEYS.map((key, place) => [key, hopFrom && (() => hopFrom(place))])),
    u: undo,
    f2: restart ?? (playOn && (() => playOn({ level: level.id }))),
    h: askForHint,
    n: goOn,
  });

  function notice(): string {
    if (opensInMs !== 0) return opensInMs === null ? t().awaitingRacers : t().getReady;
    if (confirmed && timeMs !== null) {
      const place = state.race && t().finishedAs(t().place(placeOf(state.ponds, confirmed)));
      return [place, t().solvedIn(finishText(timeMs)), isBest && t().newBest]
        .filter(Boolean)
        .join(' ');
    }
    if (hint) return hint.kind === 'hop' ? t().hintHop(hint.from + 1) : t().hintUndo(hint.count);
    if (main && isInPlay(main) && !state.result && isStuck(main.row)) {
      return own && !strict ? `${t().stuck} ${t().wayOut}` : t().stuck;
    }
    if (state.timeMs === null) return '';
    const first = state.ponds.find((pond) => timeOf(state, pond) === state.timeMs);
    return t().solvedBy(isolated(first && names[first.seat]), finishText(state.timeMs));
  }

  return (
    <div class={`frogs ${compact ? 'compact' : ''}`}>
      {!compact && <Figures {...props} main={main} timeMs={timeMs} />}
      {rivals.length > 0 && <Rivals state={state} ponds={rivals} names={names} />}
      {main && (
        <div class={`frogs-main ${timeMs === null ? '' : 'solved'}`}>
          <Lilies />
          <Stones
            key={level.id}
            start={level.row}
            path={main.path}
            onPick={hopFrom}
            hinted={hint?.kind === 'hop' ? hint.from : undefined}
          />
          <Lilies />
        </div>
      )}
      {!!opensInMs && <Countdown seconds={Math.ceil(opensInMs / 1000)} />}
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

function Countdown({ seconds }: { readonly seconds: number }): JSX.Element {
  useEffect(() => () => announce(t().go), []);
  return (
    <p class="frogs-countdown" role="timer">
      <b key={seconds}>{seconds}</b>
    </p>
  );
}

function Figures(
  props: Props & { readonly main: Pond | undefined; readonly timeMs: number | null },
): JSX.Element {
  const { state, result, playOn, seat, main, timeMs } = props;
  useTicker(!result);
  const bestMs = seat !== null || playOn ? bestTimes.get()[state.level] : undefined;
  const leftMs = props.limitLeftMs();
  const figure = (label: string, value: string | number): JSX.Element => (
    <div>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );
  return (
    <dl class="frogs-figures">
      {figure(t().time, timerText(timeMs ?? Math.max(0, props.elapsedMs() - state.startedMs)))}
      {main && figure(t().moves, main.path.length)}
      {figure(t().par, levelOf(state.level).par)}
      {leftMs === null
        ? bestMs !== undefined && figure(t().best, finishText(bestMs))
        : figure(t().endsIn, timerText(leftMs))}
    </dl>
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
