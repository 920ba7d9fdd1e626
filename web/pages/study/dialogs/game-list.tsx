import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import {
  type Catalogue,
  MAX_GAMES,
} from '../../../../core/games/gomoku/records/files/catalogue.ts';
import { Button } from '../../../ui/button.tsx';
import { closeDialog, Dialog, showDialog } from '../../../ui/dialog.tsx';
import { Field } from '../../../ui/fields.tsx';
import { Players } from '../players.tsx';
import { gameIndex, showGame, study } from '../state/session.ts';
import { t } from '../strings/index.ts';

const PAGE = 30;

/** The last search, kept for as long as its study is open. */
const searched = signal({ id: '', text: '' });

export function showGameList(): void {
  showDialog(<GameList key={study.value.id} />);
}

/** A number finds the game that has it, before any players who do. */
function matches(catalogue: Catalogue, search: string): number[] {
  const byPlayer = catalogue.find(search);
  const index = /^\s*\d+\s*$/.test(search) ? Number(search) - 1 : -1;
  if (index < 0 || index >= catalogue.count) return byPlayer;
  return [index].concat(byPlayer.filter((game) => game !== index));
}

function GameList(): JSX.Element {
  const { id, source } = study.value;
  const { catalogue } = source;
  const search = searched.value.id === id ? searched.value.text : '';
  const games = useMemo(() => matches(catalogue, search), [catalogue, search]);
  // The list begins at the page of the game that is open.
  const [pages, setPages] = useState(() => {
    const first = Math.floor(Math.max(games.indexOf(gameIndex.value), 0) / PAGE);
    return { first, end: first + 1 };
  });
  return (
    <Dialog title={t().games}>
      <Field label={t().search}>
        <input
          class="input"
          type="search"
          value={search}
          autocomplete="off"
          spellcheck={false}
          onInput={(event) => {
            searched.value = { id, text: event.currentTarget.value };
            setPages({ first: 0, end: 1 });
          }}
        />
      </Field>
      <p class="muted" role="status">
        {t().found(games.length)} {catalogue.count === MAX_GAMES && t().firstGames(MAX_GAMES)}
      </p>
      <div class="study-games">
        {pages.first > 0 && (
          <Button look="small" onClick={() => setPages({ ...pages, first: pages.first - 1 })}>
            {t().earlierGames}
          </Button>
        )}
        <ul class="study-list">
          {games.slice(PAGE * pages.first, PAGE * pages.end).map((index) => (
            <GameRow key={index} catalogue={catalogue} index={index} />
          ))}
        </ul>
        {games.length > PAGE * pages.end && (
          <Button look="small" onClick={() => setPages({ ...pages, end: pages.end + 1 })}>
            {t().moreGames}
          </Button>
        )}
      </div>
    </Dialog>
  );
}

function GameRow({
  catalogue,
  index,
}: {
  readonly catalogue: Catalogue;
  readonly index: number;
}): JSX.Element {
  const draft = useMemo(() => catalogue.game(index)?.read({}), [catalogue, index]);
  const { black, white, result, title, event, date } = draft?.notes ?? {};
  const moves = draft?.moves.map(({ move }) => move) ?? [];
  const unnamed =
    title ??
    (moves.slice(0, 6).join(' ') || (draft?.problem ? t().problem(draft.problem) : t().untitled));
  return (
    <li>
      <button
        type="button"
        aria-current={index === gameIndex.value}
        onClick={() => {
          showGame(study.value, index);
          closeDialog();
        }}
      >
        {black || white ? (
          <Players black={black} white={white} result={result} />
        ) : (
          <bdi>{unnamed}</bdi>
        )}
        <small class="muted">
          <bdi>
            {[`#${index + 1}`, t().moveCount(moves.length), date, event]
              .filter(Boolean)
              .join(' · ')}
          </bdi>
        </small>
      </button>
    </li>
  );
}
