import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { tournamentPath } from '../../../../core/protocol/paths.ts';
import { t as common } from '../../../i18n/strings/index.ts';
import { isOnLoopback } from '../../../lib/loopback.ts';
import { goOn } from '../../../tournament/saved.ts';
import { t } from '../../../tournament/strings/index.ts';
import { describeSettings } from '../../../tournament/words.ts';
import { DialogHost } from '../../../ui/dialog.tsx';
import { Icon } from '../../../ui/icon.tsx';
import { Notice } from '../../../ui/notice.tsx';
import QrCode from '../../../ui/qr-code.tsx';
import { Bracket } from '../bracket.tsx';
import { NextStep } from '../organiser/next-step.tsx';
import { Podium } from '../podium.tsx';
import { Progress } from '../progress.tsx';
import { isRoundUnderWay, type Props, type Tournament, useTournament } from '../session.ts';
import { Entrants, Standings } from '../standings.tsx';
import { Throws } from '../throws/throws.tsx';
import { Unavailable } from '../unavailable.tsx';
import { Boards, boardsOf } from '../wall.tsx';
import './projector.css';

/** What does not fit on the screen is shown a page at a time, for this long each. */
const PAGE_MS = 12_000;
const BOARDS_A_PAGE = 15;
const ROWS_A_PAGE = 16;
const ROWS_ABOVE_A_CHART = 10;
/** The last three rounds of a bracket fit on a screen. */
const BRACKET_ROUNDS = 3;

/** For a room to read: the way in, then the wall, then the podium. It never scrolls. */
export function Projector({ id }: { readonly id: string }): JSX.Element {
  const tournament = useTournament(id, ['boards', 'throws']);
  return typeof tournament === 'string' ? (
    <Unavailable why={tournament} />
  ) : (
    <Screen tournament={tournament} />
  );
}

function Screen({ tournament }: Props): JSX.Element {
  const { view, game, entry } = tournament;
  // The room sees no controls but the next step, and nobody's own row.
  const shown: Tournament = {
    ...tournament,
    organiserToken: undefined,
    role: { ...tournament.role, entrant: null },
  };
  useEffect(() => {
    document.title = `${view.name} · Tableside`;
  }, [view.name]);
  const [firstNext] = useState(view.next);
  useEffect(() => {
    if (view.next && view.next !== firstNext) goOn(view.id, view.next, '/projector');
  }, [view.next]);

  return (
    <div class="projector">
      <header>
        <div>
          <h1 dir="auto">{view.name}</h1>
          <p class="muted">{describeSettings(game, view)}</p>
        </div>
        <Progress tournament={tournament} />
        {view.status === 'playing' && entry?.code && (
          <p class="late-code">
            {location.host} <b class="entry-code">{entry.code}</b>
          </p>
        )}
        <NextStep tournament={tournament} />
        <a
          class="button quiet icon-button"
          href={tournamentPath(view.id)}
          aria-label={t().leaveProjector}
        >
          <Icon name="close" />
        </a>
      </header>
      {view.round === 0 ? <WayIn tournament={shown} /> : <Play tournament={shown} />}
      <Notice />
      <DialogHost />
    </div>
  );
}

function WayIn({ tournament }: Props): JSX.Element {
  const { view, entry } = tournament;
  return (
    <main class="way-in">
      <QrCode text={entry?.link ?? location.origin + tournamentPath(view.id)} label={common().qr} />
      <div>
        <p class="instruction">
          {entry?.code ? t().codeAt(location.host) : entry ? t().scanToEnter : t().scanToWatch}
        </p>
        {entry?.code && <p class="entry-code">{entry.code}</p>}
        {isOnLoopback() && <p>{common().localOnly}</p>}
        <Entrants tournament={tournament} />
      </div>
    </main>
  );
}

function Play({ tournament }: Props): JSX.Element {
  const { view, game } = tournament;
  const slide = useSlide();
  const rows = game.rules.land ? ROWS_ABOVE_A_CHART : ROWS_A_PAGE;
  return (
    <main class="play">
      <Centre tournament={tournament} slide={slide} />
      <div class="side">
        <Standings tournament={tournament} brief={pageOf(view.standings.length, rows, slide)} />
        {game.rules.land && <Throws tournament={tournament} slide={slide} />}
      </div>
    </main>
  );
}

function Centre({ tournament, slide }: Props & { readonly slide: number }): JSX.Element {
  const { view } = tournament;
  if (view.status === 'finished') {
    return (
      <div class="centre">
        <Podium tournament={tournament} />
      </div>
    );
  }
  const from = Math.max(1, (view.rounds ?? 0) - BRACKET_ROUNDS + 1);
  if (view.format === 'knockout' && !isRoundUnderWay(view) && view.round + 1 >= from) {
    return (
      <div class="centre">
        <h2 class="visually-hidden">{t().bracket}</h2>
        <Bracket tournament={tournament} from={from} />
      </div>
    );
  }
  const all = boardsOf(tournament);
  const live = all.filter((board) => !board.view.result);
  const wanted = all.length > BOARDS_A_PAGE && live.length > 0 ? live : all;
  const boards = wanted.slice(...pageOf(wanted.length, BOARDS_A_PAGE, slide));
  // The screen has room for about twice as many across as down.
  const rows = Math.round(Math.sqrt(boards.length / 2)) || 1;
  return (
    <div class="centre" style={{ '--columns': Math.ceil(boards.length / rows) || 1 }}>
      <Boards tournament={tournament} boards={boards} />
    </div>
  );
}

/** Counts up for as long as the projector is open. Each list pages by it. */
function useSlide(): number {
  const [slide, setSlide] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setSlide((last) => last + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  return slide;
}

/** The range of a list that is shown on a slide. Pages are as even as can be. */
function pageOf(length: number, most: number, slide: number): [from: number, to: number] {
  const pages = Math.ceil(length / most) || 1;
  const size = Math.ceil(length / pages);
  const from = (slide % pages) * size;
  return [from, from + size];
}
