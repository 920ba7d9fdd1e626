import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { parse } from 'valibot';
import { isRefused } from '../../../core/refusal.ts';
import type { TimeControl } from '../../../core/table/clock.ts';
import type { GameUi, Guide } from '../../games/board.ts';
import { loadGame } from '../../games/catalog.ts';
import { t as common, gameName } from '../../i18n/strings/index.ts';
import { copyText } from '../../lib/clipboard.ts';
import {
  nickname,
  savedTable,
  suggestedName,
  updateSaved,
} from '../../table/session/saved-table.ts';
import { setUpTable } from '../../table/session/set-up.ts';
import { closeDialog, Dialog, showDialog } from '../../ui/dialog.tsx';
import { Choice, Field, Select, Toggle } from '../../ui/fields.tsx';
import { NameInput, onSubmit } from '../../ui/form.tsx';
import { load } from '../../ui/lazy.ts';
import { refusalText } from '../../ui/notice.tsx';
import { t } from '../strings/index.ts';
import { ClockField } from './clock-field.tsx';
import { choicesFor, type Preferences, playersOf } from './plan.ts';
import './new-table.css';

/** Opens the form for a new table, starting from the game's defaults and any options given. */
export async function showNewTable(id: string, options: object = {}): Promise<void> {
  const game = await loadGame(id);
  const guide = await load(game.guide);
  const initial = parse(guide.schema, options);
  showDialog(<NewTable key={id} id={id} game={game} guide={guide} initial={initial} />);
}

function NewTable(props: {
  readonly id: string;
  readonly game: GameUi;
  readonly guide: Guide;
  readonly initial: unknown;
}): JSX.Element {
  const { id, game, guide } = props;
  const [name] = useState(suggestedName);
  const [options, setOptions] = useState(props.initial);
  const [clock, setClock] = useState<TimeControl | null>(null);
  const [listed, setListed] = useState(false);
  const [analysis, setAnalysis] = useState(true);
  const [strict, setStrict] = useState(false);
  const [preferences, setPreferences] = useState<Preferences>({});
  const [progress, setProgress] = useState<{ busy?: true; problem?: string }>({});
  const prefer = (change: Preferences): void => setPreferences({ ...preferences, ...change });
  const { modes, seatCounts, bots, plan } = choicesFor(game.rules, options, preferences);

  async function create(fields: FormData): Promise<void> {
    if (progress.busy) return;
    setProgress({ busy: true });
    const names = fields.getAll('name').map(String);
    if (names[0]) nickname.set(names[0]);
    const request = {
      game: id,
      options: { ...(options as object) },
      seats: plan.seats,
      clock,
      listed,
      analysis: analysis && !strict,
      strict,
    };
    const settingUp = setUpTable(game, request, playersOf(plan, names));
    const copying =
      plan.mode === 'friend' &&
      copyText(settingUp.then((table) => (isRefused(table) ? Promise.reject(table) : table.link)));
    const table = await settingUp;
    if (isRefused(table)) {
      setProgress({ problem: refusalText(table.error) });
      return;
    }
    if (await copying) updateSaved(savedTable(table.id), { copiedAt: Date.now() });
    closeDialog();
    location.assign(plan.mode === 'friend' ? table.link : `/t/${table.id}`);
  }

  return (
    <Dialog title={gameName(game)}>
      <form class="stack new-table" onSubmit={onSubmit(create)}>
        <Choice
          label={t().opponent}
          value={plan.mode}
          choices={modes.map((mode) => [mode, t().modes[mode]])}
          onChange={(mode) => prefer({ mode })}
        />
        <div class="pairs">
          {!plan.watches && (
            <Field label={common().yourName}>
              <NameInput label={common().yourName} initial={name} />
            </Field>
          )}
          {plan.mode === 'local' &&
            Array.from({ length: plan.seats - 1 }, (_, index) => common().player(index + 2)).map(
              (player) => (
                <Field key={player} label={player}>
                  <NameInput label={player} initial={player} />
                </Field>
              ),
            )}
          {seatCounts.length > 1 && (
            <Select
              label={t().seats}
              value={plan.seats}
              choices={seatCounts.map((count) => [count, `${count}`])}
              onChange={(seats) => prefer({ seats })}
            />
          )}
          {plan.mode === 'computer' && bots.length > 1 && (
            <Select
              label={t().level}
              value={plan.bot}
              choices={bots.map((bot) => [bot, game.strings().bots[bot] ?? bot])}
              onChange={(bot) => prefer({ bot })}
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
              onChange={(who) => prefer({ botStarts: who === 'bot' })}
            />
          )}
          <ClockField clock={clock} onChange={setClock} />
        </div>
        <guide.OptionsForm options={options} onChange={setOptions} />
        <div>
          <Toggle label={common().listed} value={listed} onChange={setListed} />
          <Toggle label={common().strictMeans} value={strict} onChange={setStrict} />
          {game.analysis && !strict && (
            <Toggle label={common().analysis} value={analysis} onChange={setAnalysis} />
          )}
          {plan.mode === 'friend' && (
            <Toggle
              label={t().onlyWatch}
              value={plan.watches}
              onChange={(watches) => prefer({ watches })}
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
          {progress.problem && <p role="alert">{progress.problem}</p>}
          <button type="submit" class="button primary" aria-disabled={progress.busy}>
            {plan.mode === 'friend' ? t().create : t().start}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
