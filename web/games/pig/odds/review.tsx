import type { JSX } from 'preact';
import type { Account, Review } from '../../../../core/games/pig/review.ts';
import { t } from '../strings/index.ts';
import { Judged, type Props } from './judged.tsx';
import { percent, swing } from './percent.ts';

type PartProps = Props & { readonly review: Review };

export default function MatchReview(props: Props): JSX.Element {
  return (
    <Judged {...props}>
      {(review) => (
        <>
          <h2>{t().analysis.luckAndSkill}</h2>
          <Ledger {...props} review={review} />
          <h2>{t().analysis.mistakes}</h2>
          <Mistakes {...props} review={review} />
        </>
      )}
    </Judged>
  );
}

/** How each player's chance got from where it began to where it ended. */
function Ledger({ review: { accounts }, position }: PartProps): JSX.Element {
  const row = (label: string, cell: (account: Account) => string): JSX.Element => (
    <tr>
      <th scope="row">{label}</th>
      {accounts.map((account) => (
        <td key={account.seat}>{cell(account)}</td>
      ))}
    </tr>
  );
  return (
    <table class="pig-ledger">
      <thead>
        <tr>
          <td />
          {accounts.map(({ seat }) => (
            <th key={seat} scope="col">
              <bdi>{position.names[seat]}</bdi>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {row(t().analysis.atStart, ({ curve }) => percent(curve[0] ?? 0))}
        {row(t().analysis.luck, ({ luck }) => swing(luck))}
        {row(t().analysis.ownMistakes, ({ lost }) => swing(-lost))}
        {row(t().analysis.theirMistakes, ({ gained }) => swing(gained))}
        {row(t().analysis.atEnd, ({ curve }) => percent(curve.at(-1) ?? 0))}
      </tbody>
    </table>
  );
}

function Mistakes({ review, position, record, goTo }: PartProps): JSX.Element {
  if (review.mistakes.length === 0) return <p>{t().analysis.flawless}</p>;
  return (
    <ol class="pig-mistakes">
      {review.mistakes.map(({ ply, seat, move, position: { mine, theirs, total }, cost }) => (
        <li key={ply}>
          <button
            type="button"
            aria-current={ply + 1 === position.ply}
            onClick={() => goTo(ply + 1)}
          >
            <span>
              <bdi>{position.names[seat]}</bdi> {t().analysis.did[move](total)}
              <small>
                {t().analysis.when(ply + 1, mine, theirs)}
                {record.moves[ply]?.timedOut && ` · ${t().analysis.timedOut}`}
              </small>
            </span>
            <b>{t().analysis.cost(percent(cost))}</b>
          </button>
        </li>
      ))}
    </ol>
  );
}
