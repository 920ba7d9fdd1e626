import type { JSX } from 'preact';
import { type Column, DECIDED_BY } from '../../../core/tournament/columns.ts';
import type { Standing, TournamentView } from '../../../core/tournament/view.ts';
import { t as common } from '../../i18n/strings/index.ts';
import { useShowMore } from '../../lib/use-show-more.ts';
import { t } from '../../tournament/strings/index.ts';
import { pointsText, raceTimeText, roundName } from '../../tournament/words.ts';
import { EditEntrant } from './organiser/entrant.tsx';
import type { Props } from './session.ts';
import { ShowMore } from './show-more.tsx';

const ROWS_AT_ONCE = 64;

function headingOf({ format }: TournamentView, column: Column): string {
  if (column !== 'points') return t().columns[column];
  return format === 'race' ? t().levels : t().points;
}

function cellText(view: TournamentView, row: Standing, column: Column): string {
  const value = row[column] ?? 0;
  if (column === 'totalMs') return raceTimeText(value);
  if (column !== 'reached') return pointsText(value);
  return value > (view.rounds ?? value) ? t().winner : roundName(view, value);
}

/** The columns that are worth their room on a podium or beside the wall. */
function mainColumns({ format }: TournamentView): readonly Column[] {
  return DECIDED_BY[format].slice(0, format === 'race' ? 2 : 1);
}

export function scoreText(view: TournamentView, row: Standing): string {
  return mainColumns(view)
    .map((column) => {
      const text = cellText(view, row, column);
      return column === 'points' ? `${headingOf(view, column)}: ${text}` : text;
    })
    .join(' · ');
}

export function Standings(
  props: Props & {
    /** Only these rows, without tie-breaks and controls. */
    readonly brief?: readonly [from: number, to: number];
  },
): JSX.Element {
  const { tournament, brief } = props;
  const { view, role, organiserToken } = tournament;
  const columns = brief ? mainColumns(view) : DECIDED_BY[view.format];
  const wanted = view.standings.slice(...(brief ?? []));
  const [count, showMore] = useShowMore(wanted.length, ROWS_AT_ONCE);
  const rows = wanted.slice(0, count);
  const isEditable = !brief && organiserToken !== undefined;
  return (
    <div class="standings card">
      <table class="sheet" aria-label={t().tabs.standings}>
        <thead>
          <tr>
            <th scope="col">
              <abbr title={t().place}>#</abbr>
            </th>
            <th scope="col">{t().name}</th>
            {columns.map((column) => (
              <th key={column} scope="col">
                {headingOf(view, column)}
              </th>
            ))}
            {isEditable && <td />}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.entrant} class={row.entrant === role.entrant ? 'own' : ''}>
              <td>{row.rank}</td>
              <th scope="row">
                <Name tournament={tournament} entrant={row.entrant} />
                {row.corrected && ' *'}
              </th>
              {columns.map((column) => (
                <td key={column} class={column}>
                  {cellText(view, row, column)}
                </td>
              ))}
              {isEditable && (
                <td>
                  <EditEntrant tournament={tournament} entrant={row.entrant} />
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      {showMore && <ShowMore onClick={showMore} />}
      {rows.some(({ corrected }) => corrected) && <p class="muted">* {t().correctedNote}</p>}
      {!brief && <p class="muted">{t().tieBreaks[view.format]}</p>}
    </div>
  );
}

/** Who has entered, before there is anything to rank them by. */
export function Entrants({ tournament }: Props): JSX.Element {
  const { view, organiserToken } = tournament;
  return (
    <section class="stack" aria-labelledby="entrants">
      <h2 id="entrants">{t().entrants}</h2>
      {view.standings.length === 0 && <p class="muted">{t().nobodyYet}</p>}
      <ul class="entrants">
        {/* The newest first, so that a projector never cuts off somebody who is looking for their name. */}
        {view.standings.toReversed().map(({ entrant }) => (
          <li key={entrant}>
            <Name tournament={tournament} entrant={entrant} />
            {organiserToken && <EditEntrant tournament={tournament} entrant={entrant} />}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Name({ tournament, entrant }: Props & { readonly entrant: number }): JSX.Element {
  const { view, role } = tournament;
  const { status, late } = view.entrants[entrant] ?? {};
  const tags = [
    entrant === role.entrant && common().you,
    late && t().tags.late,
    view.status !== 'finished' &&
      (status === 'paused' || status === 'withdrawn') &&
      t().tags[status],
  ].filter(Boolean);
  return (
    <span>
      <bdi>{tournament.name(entrant)}</bdi> <small>{tags.join(', ')}</small>
    </span>
  );
}
