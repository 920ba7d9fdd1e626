import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { survivorOf } from '../../../core/tournament/standings.ts';
import type { Pairing, PairingResult } from '../../../core/tournament/view.ts';
import { textFor } from '../../i18n/strings/index.ts';
import { useShowMore } from '../../lib/use-show-more.ts';
import { t } from '../../tournament/strings/index.ts';
import { pointsText, raceTimeText, roundName } from '../../tournament/words.ts';
import { Select } from '../../ui/fields.tsx';
import { CorrectResult } from './organiser/correct.tsx';
import type { Props } from './session.ts';
import { ShowMore } from './show-more.tsx';

const PAIRINGS_AT_ONCE = 32;

/** Each round's games, with their results and replays. */
export function Rounds({ tournament }: Props): JSX.Element {
  const { view } = tournament;
  const [chosen, setChosen] = useState<number>();
  const round = chosen ?? view.round;
  const pairings = view.pairings.filter((pairing) => pairing.round === round);
  const [count, showMore] = useShowMore(pairings.length, PAIRINGS_AT_ONCE);
  return (
    <>
      <Select
        label={t().whichRound}
        value={round}
        choices={Array.from({ length: view.round }, (_, i) => [i + 1, roundName(view, i + 1)])}
        onChange={(picked) => setChosen(picked === view.round ? undefined : picked)}
      />
      <ul class="pairings" aria-label={roundName(view, round)}>
        {pairings.slice(0, count).map((pairing) => (
          <li key={`${round} ${pairing.board}`}>
            <PairingCard tournament={tournament} pairing={pairing} />
          </li>
        ))}
      </ul>
      {showMore && <ShowMore onClick={showMore} />}
    </>
  );
}

export function PairingCard(props: Props & { readonly pairing: Pairing }): JSX.Element {
  const { tournament, pairing } = props;
  const { view, role, organiserToken } = tournament;
  const { table, entrants, result } = pairing;
  const isAhead = (seat: number): boolean =>
    view.format === 'knockout'
      ? survivorOf(pairing) === entrants[seat]
      : result?.ranks[0]?.join() === `${seat}` && result.points[seat] !== 0;
  const names = entrants.map(tournament.name).join(' – ');
  const note = result && textFor(t().outcomes, result.corrected ? 'corrected' : result.reason);
  return (
    <div class="pairing">
      {entrants.map((entrant, seat) => (
        <p
          key={entrant}
          class={`${isAhead(seat) ? 'ahead' : ''} ${entrant === role.entrant ? 'own' : ''}`}
        >
          <bdi>{tournament.name(entrant)}</bdi>{' '}
          {result?.absent?.includes(seat) && <small>{t().absent}</small>}{' '}
          <b>{result && seatScore(result, seat)}</b>
        </p>
      ))}
      <div class="row wrap muted">
        {table && (
          <Replays
            table={table}
            result={result}
            names={names}
            isOver={view.status === 'finished'}
          />
        )}
        {note && <span>{note}</span>}
        {table && organiserToken && <CorrectResult {...props} names={names} />}
      </div>
    </div>
  );
}

function seatScore({ timesMs, wins, points, corrected }: PairingResult, seat: number): string {
  if (timesMs) return raceTimeText(timesMs[seat]);
  return pointsText((wins && !corrected ? wins : points)[seat] ?? 0);
}

/** A link to each match that was played at a table. */
function Replays(props: {
  readonly table: string;
  readonly result: PairingResult | null;
  readonly names: string;
  readonly isOver: boolean;
}): JSX.Element {
  const { table, result, names, isOver } = props;
  const count = result?.matches ?? 1;
  const links =
    count > 1
      ? Array.from({ length: count }, (_, i) => [t().game(i + 1), `?match=${i + 1}`])
      : [[result || isOver ? t().replay : t().watch, '']];
  return (
    <>
      {links.map(([text, query]) => (
        <a key={text} href={`/t/${table}${query}`} aria-label={`${text}: ${names}`}>
          {text}
        </a>
      ))}
    </>
  );
}
