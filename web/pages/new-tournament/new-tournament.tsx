import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { parse } from 'valibot';
import { newToken } from '../../../client/random.ts';
import { createTournament } from '../../../client/tournament.ts';
import { tournamentPath } from '../../../core/protocol/paths.ts';
import { isRefused } from '../../../core/refusal.ts';
import {
  MAX_TITLE_LENGTH,
  USUAL_BREAK_MS,
  USUAL_SHOW_UP_MS,
} from '../../../core/tournament/limits.ts';
import type { TournamentView } from '../../../core/tournament/view.ts';
import type { GameUi, Guide } from '../../games/board.ts';
import { GAME_IDS, loadGame } from '../../games/catalog.ts';
import { t as common } from '../../i18n/strings/index.ts';
import { goOn, keepTokens } from '../../tournament/saved.ts';
import { t } from '../../tournament/strings/index.ts';
import { whyRefused } from '../../tournament/words.ts';
import { closeDialog, Dialog, showDialog } from '../../ui/dialog.tsx';
import { Field, Select, Toggle } from '../../ui/fields.tsx';
import { onSubmit } from '../../ui/form.tsx';
import { load } from '../../ui/lazy.ts';
import { draftOf, type Picks } from './draft.ts';
import { FormatFields } from './format-fields.tsx';
import { PaceFields } from './pace-fields.tsx';
import '../new-table/new-table.css';

/** A finished tournament whose entrants go on to the new one, and its organiser's token. */
interface Previous {
  readonly view: TournamentView;
  readonly token: string;
}

interface Chosen {
  readonly game: GameUi;
  readonly guide: Guide;
  readonly picks: Picks;
}

async function choose(id: string): Promise<Chosen> {
  const game = await loadGame(id);
  const guide = await load(game.guide);
  return { game, guide, picks: { options: parse(guide.schema, {}) } };
}

export default async function showNewTournament(previous?: Previous): Promise<void> {
  const first = await choose(previous?.view.table.game ?? 'gomoku');
  showDialog(<NewTournament first={first} previous={previous} />);
}

function NewTournament(props: {
  readonly first: Chosen;
  readonly previous: Previous | undefined;
}): JSX.Element {
  const { previous } = props;
  const [token] = useState(() => previous?.token ?? newToken());
  const [gameId, setGameId] = useState(props.first.game.id);
  const [loaded, setLoaded] = useState(props.first);
  const { game, guide, picks } = loaded;
  const [conduct, setConduct] = useState(() => ({
    breakMs: previous?.view.breakMs ?? USUAL_BREAK_MS,
    showUpMs: previous?.view.showUpMs ?? USUAL_SHOW_UP_MS,
    manual: previous?.view.manual ?? false,
    generatedNames: previous?.view.generatedNames ?? false,
    strict: previous?.view.table.strict ?? true,
  }));
  const [progress, setProgress] = useState<{ busy?: true; problem?: string }>({});
  const draft = draftOf(game.rules, picks);
  const adjust = (change: Partial<typeof conduct>): void => setConduct({ ...conduct, ...change });
  const pick = (change: Partial<Picks>): void =>
    setLoaded({ ...loaded, picks: { ...picks, ...change } });
  const isBusy = progress.busy || game.id !== gameId;

  useEffect(() => {
    let isWanted = game.id !== gameId;
    if (isWanted) choose(gameId).then((chosen) => isWanted && setLoaded(chosen));
    return () => {
      isWanted = false;
    };
  }, [gameId]);

  async function create(fields: FormData): Promise<void> {
    if (isBusy) return;
    setProgress({ busy: true });
    const { strict, ...pace } = conduct;
    const created = await createTournament(location.origin, token, {
      ...draft.request,
      ...pace,
      name: `${fields.get('title')}`,
      table: { ...draft.request.table, game: game.id, strict },
      from: previous?.view.id,
    });
    if (isRefused(created)) return setProgress({ problem: whyRefused(created.error) });
    closeDialog();
    if (previous) {
      const onProjector = location.pathname.endsWith('/projector');
      return goOn(previous.view.id, created.id, onProjector ? '/projector' : '');
    }
    keepTokens(created.id, [token]);
    location.assign(tournamentPath(created.id));
  }

  return (
    <Dialog title={previous ? t().anotherEvent : t().form.title}>
      <form class="stack new-table" onSubmit={onSubmit(create)}>
        {previous && <p>{t().form.sameEntrants}</p>}
        <Field label={t().form.name}>
          <input
            class="input"
            name="title"
            defaultValue={previous?.view.name}
            placeholder={t().form.nameExample}
            maxLength={MAX_TITLE_LENGTH}
            required
            pattern=".*\S.*"
            dir="auto"
            autocomplete="off"
          />
        </Field>
        <div class="pairs">
          <Select
            label={t().form.game}
            value={gameId}
            choices={GAME_IDS.map((id) => [id, common().games[id].name])}
            onChange={setGameId}
          />
          <FormatFields key={game.id} draft={draft} onChange={pick} />
        </div>
        <guide.OptionsForm options={picks.options} onChange={(options) => pick({ options })} />
        <div class="pairs">
          <PaceFields pace={conduct} onChange={adjust} />
        </div>
        <div>
          <Toggle
            label={t().generatedNames}
            value={conduct.generatedNames}
            onChange={(generatedNames) => adjust({ generatedNames })}
          />
          <Toggle
            label={common().strictMeans}
            value={conduct.strict}
            onChange={(strict) => adjust({ strict })}
          />
        </div>
        <div class="stack submit">
          {progress.problem && <p role="alert">{progress.problem}</p>}
          <button type="submit" class="button primary" aria-disabled={isBusy}>
            {t().form.create}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
