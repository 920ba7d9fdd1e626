import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { parse } from 'valibot';
import { isRefused } from '../../../core/refusal.ts';
import type { GameUi, Guide } from '../../games/board.ts';
import { loadGame } from '../../games/catalog.ts';
import { t as common, gameName } from '../../i18n/strings/index.ts';
import { copyText } from '../../lib/clipboard.ts';
import { sendHoldings } from '../../player/holdings.ts';
import { subscription } from '../../player/notifications.ts';
import { botLevel } from '../../table/session/position.ts';
import {
  nickname,
  savedTable,
  suggestedName,
  updateSaved,
} from '../../table/session/saved-table.ts';
import { SERIES_LENGTHS } from '../../table/session/series.ts';
import { setUpTable } from '../../table/session/set-up.ts';
import { closeDialog, Dialog, showDialog } from '../../ui/dialog.tsx';
import { Choice, Field, Select, Toggle } from '../../ui/fields.tsx';
import { NameInput, onSubmit } from '../../ui/form.tsx';
import { load } from '../../ui/lazy.ts';
import { refusalText } from '../../ui/notice.tsx';
import { t } from '../strings/index.ts';
import { ClockField } from './clock-field.tsx';
import { usePlacement } from './placement.ts';
import { choicesFor, playersOf } from './plan.ts';
import { useSettings } from './settings.ts';
import './new-table.css';

/** Opens the form for a new table, as it was last left. Options that are given are for this table alone. */
export async function showNewTable(id: string, options?: object): Promise<void> {
  const game = await loadGame(id);
  const guide = await load(game.guide);
  showDialog(<NewTable key={id} game={game} guide={guide} given={options} />);
}

function NewTable(props: {
  readonly game: GameUi;
  readonly guide: Guide;
  readonly given: object | undefined;
}): JSX.Element {
  const { game, guide } = props;
  const [name] = useState(suggestedName);
  const [settings, change] = useSettings(game.id, guide);
  const [progress, setProgress] = useState<{ busy?: true; problem?: string }>({});
  const [given, setGiven] = useState(() => props.given && parse(guide.schema, props.given));
  const options = given ?? settings.options;
  const { clock, firstTo, listed, analysis, strict, companions } = settings;
  const { modes, seatCounts, bots, plan } = choicesFor(game.rules, options, settings);
  const { hasChoice, isOffline, place } = usePlacement();
  const mayStayHere = hasChoice && plan.mode !== 'friend';
  const staysHere = mayStayHere && (isOffline || settings.onDevice);

  function keepNames(fields: FormData): string[] {
    const names = fields.getAll('name').map(String);
    const [own, ...others] = names;
    if (own) nickname.set(own);
    change({ companions: [...others, ...companions.slice(others.length)] });
    return names;
  }

  async function create(fields: FormData): Promise<void> {
    if (progress.busy) return;
    setProgress({ busy: true });
    const names = keepNames(fields);
    const request = {
      game: game.id,
      options: { ...(options as object) },
      seats: plan.seats,
      clock,
      firstTo: (plan.mode !== 'alone' && firstTo) || undefined,
      listed,
      analysis: analysis && !strict,
      strict,
    };
    const setUp = setUpTable.bind(null, game, request, playersOf(plan, names));
    const settingUp = mayStayHere ? place(settings.onDevice, setUp) : setUp();
    const copying =
      plan.mode === 'friend' &&
      copyText(settingUp.then((table) => (isRefused(table) ? Promise.reject(table) : table.link)));
    const table = await settingUp;
    if (isRefused(table)) {
      setProgress({ problem: refusalText(table.error) });
      return;
    }
    if (await copying) updateSaved(savedTable(table.id), { copiedAt: Date.now() });
    // The link is copied, so a phone may be in a chat app before the table's page has done this.
    if (plan.mode === 'friend' && subscription.get()) await sendHoldings();
    closeDialog();
    location.assign(plan.mode === 'friend' ? table.link : `/t/${table.id}`);
  }

  return (
    <Dialog title={gameName(game)}>
      <form
        class="stack new-table"
        onSubmit={onSubmit(create)}
        onInput={({ target, currentTarget }) =>
          (target as Element).matches('[name=name]') && keepNames(new FormData(currentTarget))
        }
      >
        <Choice
          label={t().opponent}
          value={plan.mode}
          choices={modes.map((mode) => [mode, t().modes[mode]])}
          onChange={(mode) => change({ mode })}
        />
        <div class="pairs">
          {!plan.watches && (
            <Field label={common().yourName}>
              <NameInput label={common().yourName} initial={name} />
            </Field>
          )}
          {plan.mode === 'local' &&
            Array.from({ length: plan.seats - 1 }, (_, index) => common().player(index + 2)).map(
              (player, index) => (
                <Field key={index} label={player}>
                  <NameInput label={player} initial={companions[index] || player} />
                </Field>
              ),
            )}
          {seatCounts.length > 1 && (
            <Select
              label={t().seats}
              value={plan.seats}
              choices={seatCounts.map((count) => [count, `${count}`])}
              onChange={(seats) => change({ seats })}
            />
          )}
          {plan.mode === 'computer' && bots.length > 1 && (
            <Select
              label={t().level}
              value={plan.bot}
              choices={bots.map((bot) => [bot, botLevel(game, bot)])}
              onChange={(bot) => change({ level: bots.indexOf(bot) })}
            />
          )}
          {plan.mode === 'computer' && (
            <Select
              label={t().starts}
              value={plan.botStarts ? 'bot' : 'me'}
              choices={[
                ['me', t().me],
                ['bot', t().theComputer],
              ]}
              onChange={(who) => change({ botStarts: who === 'bot' })}
            />
          )}
          {plan.mode !== 'alone' && (
            <Select
              label={t().series}
              value={firstTo}
              choices={[
                [0, t().noSeries],
                ...SERIES_LENGTHS.map((wins) => [wins, common().firstTo(wins)] as const),
              ]}
              onChange={(firstTo) => change({ firstTo })}
            />
          )}
          <ClockField clock={clock} onChange={(clock) => change({ clock })} />
        </div>
        <guide.OptionsForm
          isSolo={plan.mode === 'alone'}
          options={options}
          onChange={given ? setGiven : (options) => change({ options })}
        />
        <div>
          {mayStayHere && !isOffline && (
            <Toggle
              label={t().device.keep}
              value={settings.onDevice}
              onChange={(onDevice) => change({ onDevice })}
            />
          )}
          {!staysHere && (
            <Toggle
              label={common().listed}
              value={listed}
              onChange={(listed) => change({ listed })}
            />
          )}
          <Toggle
            label={common().strictMeans}
            value={strict}
            onChange={(strict) => change({ strict })}
          />
          {game.analysis && !strict && !staysHere && (
            <Toggle
              label={common().analysis}
              value={analysis}
              onChange={(analysis) => change({ analysis })}
            />
          )}
          {plan.mode === 'friend' && (
            <Toggle
              label={t().onlyWatch}
              value={plan.watches}
              onChange={(watches) => change({ watches })}
            />
          )}
        </div>
        <details>
          <summary>{common().howToPlay}</summary>
          <div class="stack prose">
            <guide.HowToPlay options={options} />
          </div>
        </details>
        <div class="stack submit">
          {isOffline && !progress.problem && (
            <p role="status">{staysHere ? t().device.willStay : t().device.friendsNeedServer}</p>
          )}
          {progress.problem && <p role="alert">{progress.problem}</p>}
          <button type="submit" class="button primary" aria-disabled={progress.busy}>
            {plan.mode === 'friend' ? t().create : t().start}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
