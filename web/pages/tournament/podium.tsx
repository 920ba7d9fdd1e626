import type { JSX } from 'preact';
import { t } from '../../tournament/strings/index.ts';
import type { Props } from './session.ts';
import { scoreText } from './standings.tsx';
import './podium.css';

const PLACES = [1, 2, 3];
/** More on one step than this are only counted. */
const NAMED = 4;

export function Podium({ tournament }: Props): JSX.Element | null {
  const { view } = tournament;
  if (!view.pairings.some(({ table, result }) => table && result)) return null;
  return (
    <ol class="podium" aria-label={t().podium}>
      {PLACES.map((place) => {
        const rows = view.standings.filter(({ rank }) => rank === place);
        return (
          rows[0] && (
            <li key={place} data-place={place}>
              {rows.slice(0, NAMED).map(({ entrant }) => (
                <bdi key={entrant}>{tournament.name(entrant)} </bdi>
              ))}
              {rows.length > NAMED && <span>{t().andMore(rows.length - NAMED)}</span>}
              <p>
                <b>{place}</b> {scoreText(view, rows[0])}
              </p>
            </li>
          )
        );
      })}
    </ol>
  );
}
