import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { MatchRecord } from '../../../core/records/record.ts';
import type { GameUi } from '../../games/board.ts';
import { Die } from '../../ui/dice.tsx';
import { playerAt } from '../session/past.ts';
import { playerName } from '../session/position.ts';
import { t } from '../strings/index.ts';

const FACES = [1, 2, 3, 4, 5, 6];

/** How often each player threw each face, beside what fair dice give on average. */
export function Counts(props: {
  readonly game: GameUi;
  readonly record: MatchRecord;
}): JSX.Element {
  const { game, record } = props;
  const byPlayer = new Map<string, { name: string; faces: number[] }>();
  record.moves.forEach(({ seat, dice }, ply) => {
    if (!dice) return;
    const name = playerName(game, playerAt(record, seat, ply), seat);
    const row = byPlayer.get(`${seat} ${name}`) ?? { name, faces: [] };
    row.faces.push(...dice);
    byPlayer.set(`${seat} ${name}`, row);
  });
  const rows = [...byPlayer.values()];
  if (rows.length > 1)
    rows.push({ name: t().dice.everyone, faces: rows.flatMap(({ faces }) => faces) });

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
          {rows.map(({ name, faces }, row) => (
            <tr key={row}>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              {FACES.map((face) => (
                <td key={face}>{faces.filter((thrown) => thrown === face).length}</td>
              ))}
              <td>{(faces.length / FACES.length).toFixed(1)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted">{t().dice.countsNote}</p>
    </>
  );
}

/** Every throw with what it was made from. Drawn only when opened, as there may be thousands. */
export function Throws({ record }: { readonly record: MatchRecord }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t().dice.everyThrow}</summary>
      <ol class="throws" start={(record.dice?.thrown ?? 0) + 1}>
        {isOpen &&
          record.moves
            .filter(({ proof }) => proof)
            .map(({ dice, proof }) => (
              <li key={proof?.link}>
                {dice?.map((face, index) => (
                  <Die key={index} face={face} />
                ))}{' '}
                <span class="muted">{proof?.fresh ? t().dice.fresh : t().dice.notFresh}</span>
                <code class="hash">{proof?.link}</code>
              </li>
            ))}
      </ol>
    </details>
  );
}
