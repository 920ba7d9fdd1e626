import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { MatchRecord } from '../../../core/records/record.ts';
import { sum } from '../../../core/sum.ts';
import type { GameUi } from '../../games/board.ts';
import { Die } from '../../ui/dice.tsx';
import { playerAt } from '../session/past.ts';
import { playerName } from '../session/position.ts';
import { t } from '../strings/index.ts';

const FACES = [1, 2, 3, 4, 5, 6];

interface Row {
  readonly name: string;
  /** By face, from one. */
  readonly counts: readonly number[];
}

function countFaces(game: GameUi, record: MatchRecord): Row[] {
  const byPerson = new Map<string, { name: string; counts: number[] }>();
  record.moves.forEach(({ seat, person, dice }, ply) => {
    if (!dice) return;
    const row = byPerson.get(person) ?? {
      name: playerName(game, playerAt(record, seat, ply), seat),
      counts: FACES.map(() => 0),
    };
    byPerson.set(person, row);
    for (const face of dice) row.counts[face - 1] = (row.counts[face - 1] ?? 0) + 1;
  });
  return [...byPerson.values()];
}

/** How often each player threw each face, beside what fair dice give on average. */
export function Counts(props: {
  readonly game: GameUi;
  readonly record: MatchRecord;
}): JSX.Element {
  const { game, record } = props;
  const people = useMemo(() => countFaces(game, record), [game, record, t()]);
  const everyone = {
    name: t().dice.everyone,
    counts: FACES.map((_, index) => sum(people.map(({ counts }) => counts[index] ?? 0))),
  };
  const rows = people.length > 1 ? [...people, everyone] : people;

  return (
    <>
      <table class="face-counts">
        <caption>{t().dice.counts}</caption>
        <thead>
          <tr>
            <td />
            {FACES.map((face) => (
              <th key={face} scope="col">
                <span aria-hidden="true">
                  <Die face={face} />
                </span>
                <span class="visually-hidden">{face}</span>
              </th>
            ))}
            <th scope="col">{t().dice.expected}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ name, counts }, row) => (
            <tr key={row}>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              {FACES.map((face) => (
                <td key={face}>{counts[face - 1]}</td>
              ))}
              <td>{(sum(counts) / FACES.length).toFixed(1)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted">{t().dice.countsNote}</p>
    </>
  );
}
